"""Makes docs/simulator.png: plays Trololo in the running simulator, and snaps it in mid-slap.

Needs Playwright and a `chromium` on PATH: `uv run python tools/readme_picture.py`.
"""

import io
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

PICTURE = Path(__file__).parent.parent / "docs" / "simulator.png"
SIMULATOR = [sys.executable, "-c", "from trololo_sim.cli import main; main()"]
SETTINGS = """
language = "en"
deal_pace = 2.5
window = 10
"""
PLAYERS = ("KeyQ", "KeyU", "KeyP", "KeyM", "KeyZ")
QUICKEST = ("KeyQ", "KeyP", "KeyM")
STAR = "Doge"
A_MOMENT_MS = 300


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("there is no chromium on PATH")
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        (Path(data) / "settings.toml").write_text(SETTINGS, encoding="utf-8")
        flags = ["--no-browser", "--port", "0", "--seed", "3", "--data", data]
        with subprocess.Popen([*SIMULATOR, *flags], stdout=subprocess.PIPE, text=True) as simulator:
            try:
                browser = playwright.chromium.launch(executable_path=chromium)
                page = browser.new_page(viewport={"width": 1400, "height": 740})
                page.goto(address(simulator))
                sit_down(page)
                slap_a_match(page)
                shot = page.screenshot()
            finally:
                simulator.terminate()
    Image.open(io.BytesIO(shot)).convert("RGB").save(PICTURE, optimize=True)


def address(simulator: subprocess.Popen[str]) -> str:
    found = simulator.stdout and re.search(r"http://\S+", simulator.stdout.readline())
    return found[0] if found else sys.exit("the simulator did not start")


def sit_down(page: Page) -> None:
    for cue, keys in (
        ("Play", ["Space"]),
        ("Which game?", ["Space"]),
        ("Box deals", ["Space"]),
        ("Who is playing?", [*PLAYERS, "Space"]),
        ("No bots", ["Space"]),
        ("laugh", ["KeyQ"]),
    ):
        expect(page.locator("#words")).to_contain_text(cue, timeout=20_000)
        for key in keys:
            page.wait_for_timeout(A_MOMENT_MS)
            page.keyboard.press(key)


def slap_a_match(page: Page) -> None:
    match = re.compile(rf"^\[{STAR}\].*{STAR.upper()}", re.DOTALL)
    expect(page.locator("#words")).to_contain_text(match, timeout=500_000)
    page.wait_for_timeout(A_MOMENT_MS)
    for key in QUICKEST:
        page.keyboard.down(key)
    expect(page.locator(".lit")).to_have_count(len(QUICKEST))


if __name__ == "__main__":
    main()
