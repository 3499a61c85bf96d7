"""The one loop that joins the devices to the scenes."""

from trololo.box.loop import Box
from trololo.parts import Parts

__all__ = ["Box", "Parts"]
