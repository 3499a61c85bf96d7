"""The real model, with coarse circles for speed. `make.py stl` checks it again at full detail."""

import re
import shutil
import zipfile

import pytest
from workshop import GUIDE, enclosure, prints, sight

from trololo.errors import Problem

COARSE = "facets=12"

pytestmark = [
    pytest.mark.tools,
    pytest.mark.skipif(not shutil.which("openscad"), reason="needs OpenSCAD"),
]


def test_every_part_fits_the_bed_nothing_collides_and_the_files_to_print_are_those_parts():
    sizes = enclosure.survey([COARSE])
    assert enclosure.faults(sizes) == []
    assert ("board", "centre_button") in sizes
    assert sizes["centre_shell",][:2] == pytest.approx((150, 107))
    for name in ("centre_shell", "centre_base", "roof", "flat", "pod_shell", "pod_base"):
        with zipfile.ZipFile(prints.PRINTS / f"{name}.3mf") as archive:
            model = archive.read("3D/3dmodel.model").decode()
        axes = [[*map(float, re.findall(f' {axis}="(.*?)"', model))] for axis in "xyz"]
        assert [max(axis) - min(axis) for axis in axes] == pytest.approx(sizes[name,], rel=0.02)


def test_a_full_size_pi_fits():
    sizes = enclosure.survey([COARSE, "pi=full", "cable=5.5"])
    assert enclosure.faults(sizes) == []


def test_every_seat_sees_a_whole_panel_at_the_angles_on_the_page():
    assert sight.table(["facets=8"]) in (GUIDE / "enclosure.md").read_text("utf-8")


def test_a_rim_in_the_way_is_named_with_its_seats():
    with pytest.raises(Problem, match="two panels: the picture is partly hidden for seat 1"):
        sight.table(["facets=4", "window=[62,35]"])


@pytest.mark.parametrize(
    ("to_eye", "lean", "off_face", "off_upright"),
    [
        ((0, -1, 1), 45, 0, 0),
        ((1, -1, 0), 0, 45, 0),
        ((1, 0, 1), 90, 45, 90),
        ((0, 1, 1), 90, 45, 180),
    ],
)
def test_the_angles_of_plain_cases(to_eye, lean, off_face, off_upright):
    assert sight.angles(to_eye, lean) == pytest.approx((off_face, off_upright), abs=1e-5)


def test_a_wide_box_and_a_deep_button_are_refused_by_name(tmp_path, monkeypatch):
    monkeypatch.setattr(enclosure, "STLS", tmp_path)
    with pytest.raises(Problem) as refusal:
        enclosure.build(["facets=4", "centre=[230,170]", "button_depth=72", "ok_depth=55"])
    assert "centre_shell is 230.0 x 170.0 x 70.0 mm, too big" in str(refusal.value)
    assert "pod_base collides with pod_button" in str(refusal.value)
    assert "board collides with centre_button" in str(refusal.value)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("change", "named"), [("heigth=70", "height"), ("height", "NAME=VALUE"), ("pi=pico", "zero")]
)
def test_a_mistyped_size_is_refused(change, named):
    with pytest.raises(Problem, match=named):
        enclosure.survey([change])
