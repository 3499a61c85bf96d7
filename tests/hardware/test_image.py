"""The quick parts of the SD image. `make.py image` and `make.py boot` are the slow ones."""

import hashlib
import lzma
import os
import re
import shutil
import subprocess
import sys
import tomllib
from random import Random

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from workshop import release, require_all
from workshop.emulated import reading
from workshop.emulated.cuts import WriteCache
from workshop.emulated.pi import Cut
from workshop.image import card, root

from helpers.card import ScratchCard
from helpers.scratch_pi import HARDWARE, ScratchPi
from trololo.errors import Problem


def needs(*programs):
    missing = [name for name in programs if not shutil.which(name, path=PATH)]
    return lambda test: pytest.mark.tools(
        pytest.mark.skipif(bool(missing), reason=f"needs {missing}")(test)
    )


PATH = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"


def test_every_package_that_a_pi_gets_is_pinned_by_version_alone():
    lines = root.CONSTRAINTS.read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert all(re.fullmatch(r"==[\w.]+", str(pin.specifier)) and not pin.url for pin in pins)
    versions = {canonicalize_name(pin.name): str(pin.specifier)[2:] for pin in pins}
    project = tomllib.loads((HARDWARE.parent / "pyproject.toml").read_text("utf-8"))["project"]
    for wanted in map(Requirement, project["dependencies"]):
        assert versions[canonicalize_name(wanted.name)] in wanted.specifier


def test_missing_programs_are_named_at_once_with_their_packages(monkeypatch):
    monkeypatch.setenv("PATH", PATH)
    with pytest.raises(Problem, match=r"no-a, no-b; on Debian: sudo apt install a b$"):
        require_all({"no-a": "a", "no-b": "b"})


@needs("systemd-sysusers")
def test_the_image_and_the_installer_run_the_same_service(tmp_path):
    pi = ScratchPi(tmp_path)
    pi.install()
    root.configure(tmp_path / "root")
    ours = {
        name: content for name, content in pi.files().items() if re.match("etc/.*trololo", name)
    }
    del ours["etc/systemd/system/multi-user.target.wants/trololo.service"]
    assert ours == {name: (tmp_path / "root" / name).read_bytes() for name in ours}


@needs("dtc", "fdtput")
def test_a_tree_that_claims_the_seats_pins_at_boot_no_longer_does(tmp_path):
    tree = tmp_path / "bcm2837-rpi-zero-2-w.dtb"
    source = b"""/dts-v1/; / { soc {
        i2c@7e804000 { pinctrl-0 = <3>; };
        gpio@7e200000 { gpio-controller; pinctrl-names = "default"; pinctrl-0 = <1 2>; };
    }; };"""
    subprocess.run(["dtc", "-q", "-o", tree], input=source, check=True)

    def properties(node):
        return subprocess.check_output(["fdtget", "-p", tree, f"/soc/{node}"], text=True).split()

    for _ in range(2):  # the installer runs it again on the same trees
        subprocess.run(["env", f"TREES={tmp_path}", HARDWARE / "system/trees.sh"], check=True)
        assert properties("gpio@7e200000") == ["gpio-controller"]
        assert "pinctrl-0" in properties("i2c@7e804000")


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("[trololo.modes]\npig = json:loads", None),
        ("[trololo.modes]\npig = no_pig:MODE", "No module named 'no_pig'"),
        ("[console_scripts]\npig = json:loads", "my_pig is not a mode"),
    ],
)
def test_an_added_package_must_hold_a_mode_that_loads(tmp_path, entry, said):
    (info := tmp_path / "my_pig-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: my-pig\n")
    (info / "entry_points.txt").write_text(entry)
    command = [sys.executable, HARDWARE / "system/check_modes.py", "a-b/my_pig-1-py3-none-any.whl"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == bool(said)
    assert said in done.stderr if said else not done.stderr


def test_the_list_for_imager_describes_the_image_packed_and_unpacked(tmp_path):
    (packed := tmp_path / "box.img.xz").write_bytes(lzma.compress(plain := bytes(5000)))
    [listed] = release.imager_list(packed, "https://example.org/v1")["os_list"]
    assert listed["url"] == "https://example.org/v1/box.img.xz"
    for kind, content in {"extract": plain, "image_download": packed.read_bytes()}.items():
        assert listed[f"{kind}_size"] == len(content)
        assert listed[f"{kind}_sha256"] == hashlib.sha256(content).hexdigest()


@needs("sfdisk", "mkfs.vfat", "mcopy", "mke2fs", "debugfs", "fakeroot")
def test_a_card_is_three_sound_partitions_with_the_right_owners(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", PATH)
    for folder in ("boot", "root/var/lib/trololo"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "boot/config.txt").write_text("hello")
    card.write(sd := tmp_path / "sd", tmp_path / "boot", tmp_path / "root", "991:992")
    assert card.take(sd, "config.txt", tmp_path).read_text() == "hello"

    def ask(part, question):
        command = ["debugfs", "-R", question, f"{sd}?offset={part.start}"]
        return " ".join(subprocess.run(command, capture_output=True, text=True).stdout.split())

    assert "User: 0 Group: 0" in ask(card.ROOT, "stat var")
    assert "User: 991 Group: 992" in ask(card.ROOT, "stat var/lib/trololo")
    assert "User: 991 Group: 992" in ask(card.DATA, "stat /")
    assert "has_journal" in ask(card.DATA, "features")


@pytest.fixture
def put_on_card(tmp_path):
    """Gives the script's answer and the card's files. At first the card has only settings.txt."""
    (boot := tmp_path / "boot").mkdir()
    (boot / "settings.txt").write_bytes(b"old")
    for name, script in {"mount": 'echo "$2" >"$0.last"', "sync": ""}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    (tmp_path / "mount.last").write_text("remount,ro\n")

    def put(sent):
        command = [HARDWARE / "image/root/usr/lib/trololo/put-on-card.sh", boot]
        said = subprocess.check_output(command, input=sent, env={"PATH": f"{tmp_path}:{PATH}"})
        assert (tmp_path / "mount.last").read_text() == "remount,ro\n"
        return said.decode(), {path.name: path.read_bytes() for path in boot.iterdir()}

    return put


@needs("flock")
@pytest.mark.parametrize(
    ("sent", "answer", "kept"),
    [
        (b"settings.txt 5\na\nb\0c", "ok", b"a\nb\0c"),
        (b"settings.txt 6\nshort", "failed", b"old"),
        (b"settings.txt 999999999999999999\n", "full", b"old"),
        (b"settings.txt -1\n", "failed", b"old"),
        (b"config.txt 1\nx", "failed", b"old"),
        (b"../settings.txt 1\nx", "failed", b"old"),
        (b"before-restore-100.zip 1\nx", "failed", b"old"),
        (b"not-restored-2.txt 1\nx", "failed", b"old"),
        (b"", "failed", b"old"),
    ],
)
def test_only_the_boxs_own_files_are_put_on_the_card_and_only_whole(
    put_on_card, sent, answer, kept
):
    assert put_on_card(sent) == (f"{answer}\n", {"settings.txt": kept})


@needs("flock")
@pytest.mark.parametrize("stem", ["before-restore", "not-restored"])
def test_the_card_takes_each_numbered_name_that_the_box_gives(put_on_card, tmp_path, stem):
    sd = ScratchCard(tmp_path / "sd")
    for number in range(99):
        sd.card._put_aside(stem, bytes([number]))
    with pytest.raises(Problem, match="too many"):
        sd.card._put_aside(stem, b"one more")
    for name in (sd.written[number - 1] for number in (1, 2, 9, 10, 99)):
        answer, files = put_on_card(f"{name} 1\nx".encode())
        assert (answer, files[name]) == ("ok\n", b"x")


@needs("dd")
@pytest.mark.parametrize(
    ("verdict", "trouble", "done"),
    [
        (1, "", "mount"),
        (4, "", "mke2fs mount"),
        (8, "", "mke2fs mount"),
        (8, "dd", ""),
        (137, "", ""),
        (0, "mount", "mount"),
    ],
)
def test_the_data_is_made_again_only_if_it_is_beyond_repair(tmp_path, verdict, trouble, done):
    (found := tmp_path / "var/lib/trololo/lost+found").mkdir(parents=True)
    if lost := verdict == 1:
        (found / "#12").write_text("scores")
    statuses = {"e2fsck": verdict, "dd": 0, "mke2fs": 0, "mount": 0, "sleep": 0, "fsck.vfat": 0}
    for name, status in statuses.items():
        (tmp_path / name).write_text(
            f"#!/bin/sh\necho {name}\nexit {status or int(name == trouble)}"
        )
        (tmp_path / name).chmod(0o755)
    command = [HARDWARE / "image/root/usr/lib/trololo/mount-card.sh", tmp_path]
    for first in (True, False):
        ran = subprocess.check_output(
            command, env={"PATH": f"{tmp_path}:{PATH}"}, text=True
        ).split()
        assert [one for one in ran[:-2] if one in ("mke2fs", "mount")] == done.split()
        mark = found.with_name(".salvaged")
        assert mark.exists() == (lost and first)
        mark.unlink(missing_ok=True)
    assert [path.read_text() for path in found.iterdir()] == ["scores"] * lost


def test_a_cut_keeps_all_that_was_flushed_and_loses_some_of_the_rest(tmp_path):
    live, safe = tmp_path / "live", tmp_path / "safe"
    live.write_bytes(b"n" * 512 * 100)
    safe.write_bytes(b"o" * 512 * 100)
    cache = WriteCache(live, safe)
    cache.written(0, 10)
    cache.flush()
    for first in range(10, 90, 2):
        cache.written(first, 2)
    cache.fuse = 1
    with pytest.raises(Cut):
        cache.flush()
    harmed = cache.lose_power(Random(1))
    sectors = safe.read_bytes()[::512]
    assert (sectors[:10], sectors[90:]) == (b"n" * 10, b"o" * 10)
    assert 0 < harmed == sectors[11:90:2].count(b"o") < 40


def test_the_panel_is_read_from_its_pixels(box):
    def frame():
        pixel = box.pixels.getpixel
        places = ((x, page * 8) for page in range(8) for x in range(128))
        return bytes(sum(bool(pixel((x, y + bit))) << bit for bit in range(8)) for x, y in places)

    assert (reading.offers(frame(), "Play"), reading.card(frame())) == (True, None)
    assert (reading.says(frame(), "Switch off"), reading.offers(frame(), "Switch off")) == (
        True,
        False,
    )
    box.start(mode=2, players=3, deck="T...")
    box.wait_for_card()
    assert (reading.card(frame()), reading.says(frame(), "TROLOLO")) == ("T", True)
    box.slap({2: 0.210, 1: 0.250, 3: 0.251})
    assert reading.says(frame(), "Player 3", "takes 1 card", "slapped last")
    assert not any(reading.says(frame(), wrong) for wrong in ("Player 2", "takes 11 card"))
