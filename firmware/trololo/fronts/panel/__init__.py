"""The plain box's front: one panel and its buttons, for one question at a time."""

from trololo.fronts.panel.front import PanelFront

__all__ = ["PanelFront"]
