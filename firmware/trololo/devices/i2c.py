"""The Linux I²C bus, in the shape that Adafruit's drivers expect.

Adafruit's own `busio.I2C` fails on any board that Blinka does not know, and smbus2 would need an
adapter as long as `LinuxBus`.
"""

import errno
import os
import sys
from collections.abc import Container
from pathlib import Path
from typing import Protocol

from trololo.errors import DeviceProblem

DEVICES = Path("/dev")
ADAPTERS = Path("/sys/bus/i2c/devices")
I2C_SLAVE = 0x0703


class Bus(Protocol):
    """Transfers raise OSError when nothing answers."""

    def try_lock(self) -> bool: ...

    def unlock(self) -> None: ...

    def writeto(
        self, address: int, buffer: bytes, *, start: int = 0, end: int | None = None
    ) -> None: ...

    def readfrom_into(
        self, address: int, buffer: bytearray, *, start: int = 0, end: int | None = None
    ) -> None: ...

    def close(self) -> None: ...


class LinuxBus:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._address: int | None = None

    def try_lock(self) -> bool:
        """One worker alone uses the bus, and the kernel keeps each transfer whole."""
        return True

    def unlock(self) -> None:
        pass

    def writeto(
        self, address: int, buffer: bytes, *, start: int = 0, end: int | None = None
    ) -> None:
        self._select(address)
        data = buffer[start:end]
        if os.write(self._descriptor, data) != len(data):
            raise OSError(errno.EIO, "the transfer was cut short")

    def readfrom_into(
        self, address: int, buffer: bytearray, *, start: int = 0, end: int | None = None
    ) -> None:
        self._select(address)
        data = os.read(self._descriptor, len(buffer[start:end]))
        buffer[start : start + len(data)] = data

    def close(self) -> None:
        os.close(self._descriptor)

    def _select(self, address: int) -> None:
        if sys.platform != "win32" and address != self._address:
            import fcntl

            fcntl.ioctl(self._descriptor, I2C_SLAVE, address)
            self._address = address


def open_bus(number: int) -> Bus:
    path = DEVICES / f"i2c-{number}"
    try:
        return LinuxBus(os.open(path, os.O_RDWR))
    except PermissionError:
        raise DeviceProblem(
            f"No permission to use {path}. Run `sudo usermod -aG i2c $USER` and log in again.",
            "i2c_permission",
            bus=number,
        ) from None
    except OSError as error:
        raise DeviceProblem(
            f"Cannot open {path}: {error.strerror}. Turn I2C on with "
            "`sudo raspi-config nonint do_i2c 0` and restart, or correct the setting panel.bus.",
            "no_i2c",
            bus=number,
        ) from None


def scan(bus: Bus, panels: Container[int]) -> list[int]:
    """The addresses that answer, or that a kernel driver holds. Raises OSError if the bus hangs.

    Not every panel can be read, so those at `panels` are sent an empty list of commands.
    """
    found = []
    for address in range(0x08, 0x78):
        try:
            if address in panels:
                bus.writeto(address, b"\0")
            else:
                bus.readfrom_into(address, bytearray(1))
        except OSError as error:
            if error.errno == errno.ETIMEDOUT:
                raise
            if error.errno != errno.EBUSY:
                continue
        found.append(address)
    return found


def bus_speed(number: int) -> int | None:
    """The bus's clock in hertz, or None where the device tree does not say."""
    try:
        cell = (ADAPTERS / f"i2c-{number}/of_node/clock-frequency").read_bytes()
    except OSError:
        return None
    return int.from_bytes(cell, "big") if len(cell) == 4 else None
