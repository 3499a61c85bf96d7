"""The Pi's 40-pin header, and where a pin map lands on it."""

from dataclasses import dataclass

from trololo.settings import Settings

# As seen from above: odd pins on the left, pin 1 at the SD card's end. Numbers are BCM GPIOs.
ROWS: tuple[tuple[int | str, int | str], ...] = (
    ("3V3", "5V"),
    (2, "5V"),
    (3, "GND"),
    (4, 14),
    ("GND", 15),
    (17, 18),
    (27, "GND"),
    (22, 23),
    ("3V3", 24),
    (10, "GND"),
    (9, 25),
    (11, 8),
    ("GND", 7),
    (0, 1),
    (5, "GND"),
    (6, 12),
    (13, "GND"),
    (19, 16),
    (26, 20),
    ("GND", 21),
)
HEADER = dict(enumerate((signal for row in ROWS for signal in row), 1))
PLACES = {signal: place for place, signal in HEADER.items()}
HEADER_BUS = 1
SDA, SCL = 2, 3


@dataclass(frozen=True)
class Use:
    """One part of the box on one pin: `gpio` is the BCM number, `header` the place to plug in."""

    part: str
    gpio: int
    header: int


def signal_name(header: int) -> str:
    signal = HEADER[header]
    return signal if isinstance(signal, str) else f"GPIO{signal}"


def uses(settings: Settings) -> list[Use]:
    pins = settings.pins
    parts: dict[str, int | None] = {
        f"seat {button}" if isinstance(button, int) else button.value: gpio
        for button, gpio in pins.buttons.items()
    }
    parts |= {f"lamp {seat}": gpio for seat, gpio in enumerate(pins.lamps, 1)}
    parts["buzzer"] = pins.buzzer
    if settings.panel.bus == HEADER_BUS:  # an overlay decides the pins of any other bus
        parts |= {"panel SDA": SDA, "panel SCL": SCL}
    parts["panel reset"] = pins.reset
    return [Use(part, gpio, PLACES[gpio]) for part, gpio in parts.items() if gpio is not None]
