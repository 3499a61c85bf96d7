"""The shoebox's guide, its drawing and its template."""

import re
import shutil
import subprocess
from io import BytesIO

import pytest
from PIL import Image
from workshop.shoebox import GUIDE, lid, wiring

from helpers.builder import Builder
from trololo.devices.header import HEADER
from trololo.printing.sheets import PAPERS
from trololo.settings import PinMap

PAGES = ("shoebox.md", "shoebox.ru.md")


@pytest.mark.parametrize("language", wiring.WORDS)
def test_the_drawing_is_up_to_date(language):
    assert (GUIDE / f"shoebox-wiring-{language}.svg").read_text("utf-8") == wiring.svg(language)


def test_each_wire_has_a_pin_of_its_own_and_no_button_is_on_one_that_is_ever_driven():
    leads = wiring.leads()
    assert len({lead.pin for lead in leads}) == len(leads)
    wanted = {"GND": {"GND"}, "VCC": {"3V3"}, "SDA": {2}, "SCL": {3}}
    wanted[""] = set(PinMap().buttons.values()) - {PinMap().back}
    assert {
        role: {HEADER[lead.pin] for lead in leads if lead.role == role} for role in wanted
    } == wanted


@pytest.mark.parametrize("page", PAGES)
def test_the_prices_add_up_to_under_100_dollars_with_the_speaker(page):
    text = (GUIDE / page).read_text("utf-8")
    *parts, total, speaker = map(int, re.findall(r"(\d+)\** \|$", text, re.MULTILINE))
    assert sum(parts) == total < 100 - speaker


@pytest.mark.parametrize("page", PAGES)
def test_every_link_and_picture_is_there(page):
    targets = re.findall(r"\]\(([^)#]+)", (GUIDE / page).read_text("utf-8"))
    assert [target for target in targets if not (GUIDE / target).exists()] == []


@pytest.mark.tools
@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler-utils")
@pytest.mark.parametrize("paper", PAPERS)
def test_the_template_is_up_to_date_and_prints_at_full_size(paper):
    def drawn(pdf):  # five pixels to the millimetre
        return subprocess.check_output(["pdftoppm", "-gray", "-r", "127", "-"], input=pdf)

    ready = drawn((GUIDE / f"shoebox-lid-{paper}.pdf").read_bytes())
    assert ready == drawn(lid.pdf(paper))
    cuts = Image.open(BytesIO(ready)).point(lambda shade: 255 * (shade < 40))
    assert [side / 5 for side in cuts.size] == pytest.approx(PAPERS[paper][::-1], abs=0.3)
    left, top, right, bottom = (side / 5 for side in cuts.getbbox())
    assert (right - left, bottom - top) == pytest.approx((196 + 25, 124 + 25), abs=0.8)


def test_a_box_that_is_wired_as_drawn_is_set_up_by_the_guides_steps(tmp_path):
    line = {lead.part: HEADER[lead.pin] for lead in wiring.leads() if not lead.role}
    centre, seats = line["centre"], tuple(line[f"seat {seat}"] for seat in (1, 2, 3, 4))
    keys = line["left"], line["right"]
    builder = Builder(tmp_path, "sh1106").switch_on()
    builder.press(centre, centre, *seats, centre, *keys, centre)
    builder.press(centre, *seats, *keys)
    builder.see("lamps or a buzzer")
    builder.press(centre)
    builder.see("frame whole")
    builder.press(seats[0], centre)
    builder.see("Play")
    assert builder.settings.pins == PinMap(seats, centre, *keys, None, None, (), None)
    assert (builder.settings.panel.driver, builder.rig.chip.driven) == ("sh1106", set())
