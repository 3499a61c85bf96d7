"""The OLED panel: Adafruit's driver starts it, and only what changed is sent through it."""

import contextlib
import importlib
import sys
import time
from collections import deque
from collections.abc import Callable
from enum import Enum
from functools import cache
from types import ModuleType
from typing import Any

from trololo.devices.i2c import Bus
from trololo.devices.oled_windows import PAGES, WIDTH, Window, changed_windows
from trololo.errors import DeviceProblem
from trololo.settings.values import PanelSettings
from trololo.units import MS

ADDRESSES = (0x3C, 0x3D)
COMMANDS, DATA = b"\x00", b"\x40"
NO_OPERATION = b"\xe3"
STATUS_OFF = 0x40
SH1106_MARGIN = 2
# Its charge pump is set while the display is off. 0x20 0x02 does no damage to an SH1106, and makes
# an SSD1306 take pages as well, so that it shows the same picture two pixels to the right.
SH1106_START = bytes([0xAE, 0xAD, 0x8B, 0x20, 0x02, 0xAF])
# Bytes on the wire that a window costs beside its pixels: two addresses, two control bytes and
# the commands that place it.
SSD1306_OVERHEAD, SH1106_OVERHEAD = 10, 7
RESET_PULSE = 1 * MS
RESET_RECOVERY = 10 * MS
TIMED_FRAMES = 3


class Glow(Enum):
    BRIGHT = "bright"
    DIM = "dim"
    OFF = "off"


# Contrast alone does next to nothing on many panels, so dimming also shortens the precharge, to
# the controllers' own default.
LIGHT = {Glow.BRIGHT: bytes([0x81, 0xFF, 0xD9, 0xF1]), Glow.DIM: bytes([0x81, 0x08, 0xD9, 0x22])}


class Oled:
    def __init__(
        self,
        open_bus: Callable[[], Bus],
        panel: PanelSettings,
        reset: Callable[[bool], None],
        pause: Callable[[int], None],
        now: Callable[[], int] = time.monotonic_ns,
    ) -> None:
        """`reset(level)` drives the panel's reset pin, which acts while it is low (False)."""
        self._open_bus, self._panel, self._reset, self._pause = open_bus, panel, reset, pause
        self.kind = panel.driver
        """The controller to drive. It may be changed from any thread, for the next frame."""
        self._sh1106 = False
        self._bus: Bus | None = None
        self._driver: Any = None
        self._shown = b""
        self._glow = Glow.OFF
        self._tells_status = False
        self.address: int | None = None
        self._now = now
        self._frame_times: deque[int] = deque(maxlen=TIMED_FRAMES)

    @property
    def frame_time(self) -> int | None:
        """How long all the pixels hold the wire: the best of the last frames that changed them all.

        Only the transfers are timed, and a busy CPU can only make one look slower.
        """
        return min(self._frame_times.copy(), default=None)

    def send(self, data: bytes, glow: Glow) -> None:
        """Show a frame, blocking until it is sent. After a DeviceProblem the next starts afresh.

        Sending the same frame again costs four bytes, and heals a panel that has lost its power.
        """
        try:
            changed = self._sh1106 != (self.kind == "sh1106")
            if (
                self._driver is None
                or changed
                or (glow is not Glow.OFF and self._may_have_forgotten())
            ):
                self._start()
            if glow is Glow.OFF:
                self._driver.poweroff()
            else:
                self._update(data)
                if glow is not self._glow:
                    self._write(COMMANDS + LIGHT[glow])
            self._glow = glow
        except (OSError, ValueError) as error:  # the driver's word for a failed probe is ValueError
            self._forget()
            raise DeviceProblem(
                f"The panel stopped answering ({error}). Check its wires, and keep them short.",
                "panel_lost",
            ) from error

    def close(self) -> None:
        """Turn the panel off, if it is there."""
        if self._driver is not None:
            with contextlib.suppress(OSError):
                self._driver.poweroff()
        self._forget()

    def _may_have_forgotten(self) -> bool:
        """A brown-out leaves the panel off. Asleep it is off anyway, so waking assumes one."""
        return self._glow is Glow.OFF or (self._tells_status and self._says_off())

    def _says_off(self) -> bool:
        status = bytearray(1)
        self._write(COMMANDS)  # after DATA, a read would be of display memory
        with self._driver.i2c_device as device:
            device.readinto(status)
        return bool(status[0] & STATUS_OFF)

    def _start(self) -> None:
        self._forget()
        self._sh1106 = self.kind == "sh1106"
        driver = _driver_class()  # loaded even if no panel answers: one may come in mid-game
        self._bus = self._open_bus()
        self._reset(False)
        self._pause(RESET_PULSE)
        self._reset(True)
        self._pause(RESET_RECOVERY)
        self.address = self._find(self._bus)
        self._driver = driver(
            WIDTH, PAGES * 8, self._bus, addr=self.address, page_addressing=self._sh1106
        )
        self._shown = b""
        self._glow = Glow.BRIGHT
        if self._sh1106:
            self._write(COMMANDS + SH1106_START)
        if self._panel.rotate:
            self._driver.rotate(False)  # True is the way up that the driver starts with
        # Not every panel can be read. Trust only one that says "on" now that it is on.
        self._tells_status = False
        with contextlib.suppress(OSError):
            self._tells_status = not self._says_off()

    def _find(self, bus: Bus) -> int:
        for address in ADDRESSES:
            with contextlib.suppress(OSError):
                bus.writeto(address, COMMANDS + NO_OPERATION)
                return address
        self._forget()
        raise DeviceProblem(
            f"No panel answers at 0x3C or 0x3D on I2C bus {self._panel.bus}. "
            "Check its power, that SDA and SCL are not swapped, and its reset wire if it has one.",
            "no_panel",
            bus=self._panel.bus,
        )

    def _update(self, data: bytes) -> None:
        if not self._shown:
            windows = [Window(range(page, page + 1), 0, WIDTH) for page in range(PAGES)]
        elif self._sh1106:
            windows = changed_windows(self._shown, data, SH1106_OVERHEAD, tallest=1)
        else:
            windows = changed_windows(self._shown, data, SSD1306_OVERHEAD, tallest=PAGES)
        sent = took = 0
        for window in windows:
            self._write(COMMANDS + self._placing(window))
            pixels, start = window.cut(data), self._now()
            self._write(DATA + pixels)
            sent, took = sent + len(pixels), took + self._now() - start
        if sent == len(data):
            self._frame_times.append(took)
        self._shown = data

    def _placing(self, window: Window) -> bytes:
        if self._sh1106:
            column = window.start + SH1106_MARGIN
            return bytes([0xB0 | window.pages[0], column & 0x0F, 0x10 | column >> 4])
        return bytes([0x21, window.start, window.end - 1, 0x22, window.pages[0], window.pages[-1]])

    def _write(self, transfer: bytes) -> None:
        with self._driver.i2c_device as device:
            device.write(transfer)

    def _forget(self) -> None:
        bus, self._bus, self._driver = self._bus, None, None
        if bus is not None:
            with contextlib.suppress(OSError):
                bus.close()


@cache
def _driver_class() -> Any:
    """The driver, less the blank frame that it sends as it starts: a whole one follows at once."""
    return type("Driver", (_adafruit().SSD1306_I2C,), {"show": lambda self: None})


def _adafruit() -> ModuleType:
    """Import the driver without Blinka's board detection.

    The driver imports `busio` and `digitalio` only for its annotations, but importing those makes
    Blinka guess the board and load its pin library, which fails wherever that is not installed.
    So they are stood in for while it loads, and so is the rest of what it needs for annotations.
    """
    stand_ins = {"busio", "digitalio", "circuitpython_typing"} - sys.modules.keys()
    types = ("I2C", "SPI", "DigitalInOut", "ReadableBuffer", "WriteableBuffer")
    for name in stand_ins:
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(dict.fromkeys(types, object))
    try:
        return importlib.import_module("adafruit_ssd1306")
    finally:
        for name in stand_ins:
            del sys.modules[name]
