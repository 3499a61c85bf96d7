"""The SD image's boot partition: how an owner with no terminal reaches the box."""

from trololo.sdcard.card import SdCard
from trololo.sdcard.partition import Partition

__all__ = ["Partition", "SdCard"]
