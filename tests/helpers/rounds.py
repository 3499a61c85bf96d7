"""How long the random tests go on. `.ci/run` sets TROLOLO_ROUNDS for a longer run."""

import os

ROUNDS = int(os.environ.get("TROLOLO_ROUNDS", "10"))
