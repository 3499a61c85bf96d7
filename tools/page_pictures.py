"""Makes the manual's pictures of web pages: the README's moving one, the simulator, and phones.

The firmware plays on the virtual clock, and Chromium draws each moment of that on the real page. So
the pictures come out the same on a busy machine. It needs a `chromium` on PATH:
`uv run python tools/page_pictures.py`.
"""

import base64
import io
import shutil
import sys
import tempfile
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import segno
from panel_pictures import DOCS, FAMILY, Table, table
from PIL import Image
from playwright.sync_api import Browser, Page, Route, ViewportSize, sync_playwright

import trololo.web
import trololo_sim.web
from trololo_sim.phones import Json, Phone, Room

SITE = "http://pictures.invalid"
"""Every request for it is answered from the project's files, and none leaves the browser."""
SHARED = Path(trololo.web.__file__).parent / "static"
SIMULATOR = Path(trololo_sim.web.__file__).parent / "static"
PHONES = Path(trololo.__file__).parent / "fronts/phones/static"
ART = Path(trololo.__file__).parent / "art"
DRAW = """async ([screen, invite]) => {
  const table = new (await import("/table.js")).Table({});
  await document.fonts.load("1em Comfortaa");
  document.getElementById("ask-sound").hidden = true;
  table.invite(invite);
  table.draw(screen);
  table.deafen(0);
  await Promise.all([...document.images].map((image) => image.decode()));
}"""
NO_SOCKET = "export function send() {} export function connect(to) { window.handlers = to; }"

REACTIONS = {2: 0.412, 4: 0.478, 3: 0.566, 1: 0.731}
HAND_DOWN = 0.25
TICK_MS = 40
GIF_WIDTH = 800
PHONE, TV, MARGIN = (360, 648), (1152, 648), 12


@dataclass(frozen=True)
class Moment:
    panel: bytes
    lamps: tuple[int, ...]
    down: tuple[int, ...]


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("there is no chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for language in FAMILY:
            film_a_slap(browser, language)
            show_a_bluff(browser, language)


def film_a_slap(browser: Browser, language: str) -> None:
    with table(language) as box:
        moments = [(moment, len(list(ticks))) for moment, ticks in groupby(_a_slap(box))]
    page = _open(browser, SIMULATOR, (1400, 740))
    frames = []
    for moment, _ in moments:
        _show(page, moment, language, FAMILY[language])
        frames.append(_snap(page, "#toy"))
    _save_gif(frames, [ticks * TICK_MS for _, ticks in moments], f"slap.{language}.gif")

    with table(language) as box:
        _show(page, _moment(box), language, (), seats=8)
    name = "simulator.png" if language == "en" else f"simulator.{language}.png"
    _save_png(_snap(page, "body"), DOCS / name)


def show_a_bluff(browser: Browser, language: str) -> None:
    """The phones of the player who has just laid cards and of the one who may doubt, and the TV."""
    *phones, tv, invite = _a_bluff(language)
    code = segno.make_qr("Trololo Box", version=2).matrix
    invite["rows"] = ["".join("#" if dark else " " for dark in row) for row in code]
    picture, left = Image.new("RGB", (2 * (PHONE[0] + MARGIN) + TV[0], TV[1]), "white"), 0
    for screen, size, path in (*((one, PHONE, "") for one in phones), (tv, TV, "tv")):
        page = _open(browser, PHONES, size, path, language)
        page.evaluate(DRAW, [screen, invite])
        picture.paste(_snap(page, "body"), (left, 0))
        left += size[0] + MARGIN
    name = "phones.png" if language == "en" else f"phones.{language}.png"
    picture.save(DOCS / name, optimize=True)  # 256 colours are too few for the cards


def _a_bluff(language: str) -> list[Json]:
    with tempfile.TemporaryDirectory() as data:
        Path(data, "settings.toml").write_text("[rules]\nshort = true\n", encoding="utf-8")
        room = Room(Path(data), seed=3)
        first, second, *_ = room.join(*FAMILY[language], language=language)
        tv = Phone(room, big=True, language=language)
        room.start(6, len(FAMILY[language]))
        room.wait(5)
        first.tap("P")
        first.tap(first.screen["asked"]["offers"][0]["tap"])
        room.wait(9, lambda: second.taps)
        room.wait(0.1)
        return [first.screen, second.screen, tv.screen, tv.invite]


def _a_slap(box: Table) -> list[Moment]:
    """One card that does not match, one that does, four slaps, the verdict and the order."""
    box.seat_family(len(REACTIONS))
    box.start(2, len(REACTIONS), deck="PUTP")
    for _ in range(3):
        box.wait_for_card()
    before = box.pixels
    moments: list[Moment] = []

    def tick(down: tuple[int, ...] = ()) -> None:
        moments.append(_moment(box, down))
        box.wait(TICK_MS / 1000)

    while box.pixels == before:
        tick()
    box.wait_for_card()
    shown = box.now
    for seat, at in REACTIONS.items():
        box.edges(seat, [(at, True), (at + HAND_DOWN, False)])
    while box.said("trololo.ready") not in box.text:
        since = box.now - shown
        tick(tuple(seat for seat, at in REACTIONS.items() if at <= since < at + HAND_DOWN))
    return moments


def _moment(box: Table, down: tuple[int, ...] = ()) -> Moment:
    """The page takes the panel as the OLED holds it: rows of bytes, each eight dots high."""
    columns = box.pixels.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
    return Moment(b"".join(columns[row::8] for row in range(8)), tuple(sorted(box.lamps)), down)


def _show(
    page: Page, moment: Moment, language: str, names: tuple[str, ...], seats: int = 4
) -> None:
    box = {
        **{"on": True, "language": language, "names": list(names), "buzzing": False},
        **{"buttons": [*range(1, seats + 1), "centre", "left", "right", "back"]},
        **{"lamps": list(moment.lamps), "closed": list(moment.down)},
        **{"bots": [], "stuck": [], "noisy": []},
    }
    pixels = base64.b64encode(moment.panel).decode()
    panel = {"pixels": pixels, "on": True, "contrast": 255, "words": []}
    page.evaluate("([box, panel]) => { handlers.box(box); handlers.panel(panel); }", [box, panel])


def _open(
    browser: Browser, folder: Path, size: tuple[int, int], start: str = "", language: str = "en"
) -> Page:
    def serve(route: Route) -> None:
        path = route.request.url.removeprefix(f"{SITE}/")
        top, _, rest = path.partition("/")
        if path == "link.js" and folder == SIMULATOR:
            route.fulfill(body=NO_SOCKET, content_type="text/javascript")
        elif top in ("web", "art"):
            route.fulfill(path=(SHARED if top == "web" else ART) / rest)
        else:
            route.fulfill(path=folder / ("index.html" if path == start else path))

    area: ViewportSize = {"width": size[0], "height": size[1]}
    page = browser.new_page(viewport=area, screen=area, locale=language, reduced_motion="reduce")
    page.route("**", serve)
    page.goto(f"{SITE}/{start}")
    return page


def _snap(page: Page, selector: str) -> Image.Image:
    return Image.open(io.BytesIO(page.locator(selector).screenshot())).convert("RGB")


def _save_png(picture: Image.Image, path: Path) -> None:
    picture.quantize(palette=picture.quantize(256)).save(path, optimize=True)


def _save_gif(frames: list[Image.Image], durations: list[int], name: str) -> None:
    """All frames share one palette, so that only what moves is stored again."""
    size = GIF_WIDTH, GIF_WIDTH * frames[0].height // frames[0].width
    reel = Image.new("RGB", (size[0], size[1] * len(frames)))
    for at, frame in enumerate(frames):
        reel.paste(frame.resize(size, Image.Resampling.LANCZOS), (0, at * size[1]))
    reel = reel.quantize(255)
    first, *rest = (reel.crop((0, y, size[0], y + size[1])) for y in range(0, reel.height, size[1]))
    first.save(DOCS / name, save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
