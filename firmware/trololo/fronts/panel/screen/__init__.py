"""Pictures to 1-bit frames, in both languages. `canvas` tells how to draw a new picture."""

from trololo.fronts.panel.screen.frame import Frame, to_blocks, to_image
from trololo.fronts.panel.screen.rendering import captioned, load_all, render
from trololo.views.wording import Locale, words

__all__ = ["Frame", "Locale", "captioned", "load_all", "render", "to_blocks", "to_image", "words"]
