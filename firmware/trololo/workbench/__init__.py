"""For whoever builds a box: learning its wiring, testing it, and the report to send.

Unlike other scenes, these handle the pins and the panel themselves.
"""

from trololo.workbench.jobs import Workbench, pins_to_claim

__all__ = ["Workbench", "pins_to_claim"]
