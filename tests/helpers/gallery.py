"""Pictures, as they come out of the emulated panel, against a contact sheet that was looked at."""

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from trololo.devices.oled import Glow, Oled
from trololo.fronts.panel.screen import Locale, render, to_image
from trololo.settings.values import PanelSettings
from trololo.views.pictures import Picture
from trololo_sim.panel import EmulatedPanel

BASELINES = Path(__file__).parents[1] / "screen" / "baselines"
LANGUAGES = ("ru", "en")
ACROSS = 6
CELL = (132, 68)
WIDEST_NAMES = tuple(letter * 12 for letter in "ЩЖЮШWMФЫ")


def check_gallery(
    name: str, pictures: Iterable[Picture], names: tuple[str, ...] = (), bots: tuple[int, ...] = ()
) -> None:
    """Nothing is clipped, and the pictures match `tests/screen/baselines/NAME.png`.

    TROLOLO_NEW_BASELINES=1 writes that sheet anew: look at it before you commit it.
    """
    panel = EmulatedPanel(spend=lambda ns: None)
    oled = Oled(lambda: panel, PanelSettings(), reset=lambda level: None, pause=lambda ns: None)
    seen, clipped = [], []
    for number, picture in enumerate(pictures, 1):
        for language in LANGUAGES:
            frame = render(picture, Locale(language, names, bots))
            oled.send(frame.data, Glow.BRIGHT)
            seen.append(to_image(panel.visible()))
            clipped += [f"picture {number}, {language}: {what!r}" for what in frame.clipped]
    check_sheet(name, seen)
    assert not clipped, "Clipped:\n" + "\n".join(clipped)


def check_sheet(name: str, frames: list[Image.Image]) -> None:
    sheet, baseline = _sheet(frames), BASELINES / f"{name}.png"
    if os.environ.get("TROLOLO_NEW_BASELINES") == "1":
        sheet.save(baseline, optimize=True)
    assert baseline.exists(), f"No {baseline}: make it with TROLOLO_NEW_BASELINES=1 and look at it"
    with Image.open(baseline) as expected:
        if (expected.size, expected.tobytes()) != (sheet.size, sheet.tobytes()):
            now = Path(tempfile.mkdtemp(prefix="trololo-")) / baseline.name
            sheet.save(now)
            raise AssertionError(f"{now} differs from {baseline}; see TROLOLO_NEW_BASELINES=1")


def _sheet(frames: list[Image.Image]) -> Image.Image:
    width, height = CELL
    sheet = Image.new("P", (width * ACROSS, height * -(-len(frames) // ACROSS)), 2)
    sheet.putpalette([0, 0, 0, 255, 255, 255, 70, 80, 110])
    for number, frame in enumerate(frames):
        x, y = number % ACROSS * width + 2, number // ACROSS * height + 2
        sheet.paste(0, (x, y, x + 128, y + 64))
        sheet.paste(1, (x, y), frame)
    return sheet.resize((sheet.width * 2, sheet.height * 2), Image.Resampling.NEAREST)
