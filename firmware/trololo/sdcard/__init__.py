"""The SD image's boot partition: how an owner with no terminal reaches the box."""

from trololo.sdcard.card import Card
from trololo.sdcard.partition import Partition

__all__ = ["Card", "Partition"]
