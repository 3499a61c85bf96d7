import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from helpers.scratch_pi import HARDWARE, STOCK_CONFIG, ScratchPi
from trololo.settings import Settings, parse

BLOCK = (
    "# Trololo Box: begin\ndtparam=i2c_arm=on\ndtparam=i2c_arm_baudrate=400000\n"
    "core_freq_fixed=1\n# Trololo Box: end\n"
)

pytestmark = [
    pytest.mark.tools,
    pytest.mark.skipif(not shutil.which("systemd-sysusers"), reason="needs systemd"),
]


@pytest.fixture
def pi(tmp_path):
    return ScratchPi(tmp_path)


@pytest.fixture
def installed(pi):
    done = pi.install()
    assert done.returncode == 0, done.stderr
    return pi


@pytest.mark.parametrize("system", ["bookworm", "trixie"])
def test_one_command_leaves_a_box_that_starts_at_boot(pi, system):
    (pi.root / "etc/os-release").write_text(f"VERSION_CODENAME={system}\n")
    done = pi.install()
    files = pi.files()
    assert (done.returncode, "sudo reboot" in done.stdout) == (0, True)
    assert pi.config.read_text() == STOCK_CONFIG + BLOCK
    assert "etc/systemd/system/multi-user.target.wants/trololo.service" in files
    assert re.search(rb"^trololo:x:[1-9].*nologin$", files["etc/passwd"], re.MULTILINE)
    groups = re.findall(rb"^([\w-]+):.*:trololo$", files["etc/group"], re.MULTILINE)
    assert sorted(groups) == [b"audio", b"dialout", b"gpio", b"i2c", b"systemd-journal"]
    settings, complaints = parse(files["var/lib/trololo/settings.toml"].decode())
    assert (settings, list(complaints)) == (Settings(), [])


def test_the_packages_are_the_pinned_ones(installed):
    asked = (installed.root / "opt/trololo/current/bin/asked").read_text()
    assert f"--constraint {HARDWARE / 'constraints.txt'} " in asked


@pytest.mark.skipif(not shutil.which("fdtput"), reason="needs device-tree-compiler")
def test_plain_debian_gets_its_bus_by_the_trees_and_its_pins_by_a_rule(pi):
    (pi.root / "etc/group").write_text("dialout:x:20:\n")
    pi.config.write_text("upstream_kernel=1\n")
    tree, bus = pi.config.with_name("bcm2711-rpi-4-b.dtb"), "/soc/i2c@7e804000"

    def copy_a_fresh_tree():
        source = b"/dts-v1/; / { soc { i2c@7e804000 { clock-frequency = <100000>; }; }; };"
        subprocess.run(["dtc", "-q", "-o", tree], input=source, check=True)

    def set_up():
        asked = ["fdtget", tree, bus, "clock-frequency", "/aliases", "i2c1"]
        return subprocess.check_output(asked, text=True).split() == ["400000", bus]

    copy_a_fresh_tree()
    assert "device-tree-compiler" in pi.install().stdout
    assert set_up()
    assert pi.config.read_text() == "upstream_kernel=1\n"
    assert b'GROUP="gpio"' in pi.files()["etc/udev/rules.d/60-trololo.rules"]
    assert re.search(rb"^gpio:.*:trololo$", pi.files()["etc/group"], re.MULTILINE)
    copy_a_fresh_tree()  # as a new kernel does, before its hooks run
    hook = pi.root / "etc/kernel/postinst.d/zz-trololo"
    subprocess.run(["env", f"TREES={tree.parent}", hook, "6.12", "/boot/vmlinuz"], check=True)
    assert set_up()
    pi.install("--uninstall")
    assert not hook.exists()


def test_a_second_run_changes_nothing_and_needs_no_reboot(installed):
    (installed.root / "dev").mkdir()
    (installed.root / "dev/i2c-1").touch()
    before = installed.files(but="opt/")
    assert "systemctl restart trololo" in installed.install().stdout
    assert installed.files(but="opt/") == before
    assert len(list(installed.root.glob("opt/trololo/*"))) == 2


def test_an_upgrade_keeps_settings_and_saved_games(installed):
    (installed.data / "settings.toml").write_text('language = "en"\n')
    (installed.data / "saved.jsonl").write_text("a game\n")
    assert installed.install(release="2").returncode == 0
    assert installed.release() == "2"
    assert (installed.data / "settings.toml").read_text() == 'language = "en"\n'
    assert (installed.data / "saved.jsonl").read_text() == "a game\n"


def test_an_upgrade_with_no_network_leaves_the_old_box_playing(installed):
    before = installed.files()
    done = installed.install(release="2", offline="yes")
    assert (done.returncode, "online" in done.stderr) == (1, True)
    assert "systemctl stop" not in done.stdout
    assert installed.files() == before


def mode(pi, name):
    (folder := pi.root.with_name(name)).mkdir(exist_ok=True)
    (folder / "pyproject.toml").touch()
    return "--mode", folder


def test_an_added_mode_outlasts_upgrades_and_a_newer_copy_replaces_it(pi):
    def wheels():
        return sorted(re.findall(r"\w+-\d(?=-any.whl)", asked.read_text()))

    asked = pi.root / "opt/trololo/current/bin/asked"
    assert pi.install(*mode(pi, "pig"), *mode(pi, "quiz")).returncode == 0
    assert pi.install(release="2").returncode == 0
    assert (pi.release(), wheels()) == ("2", ["pig-1", "quiz-1"])
    assert pi.install(*mode(pi, "pig"), release="3").returncode == 0
    assert wheels() == ["pig-3", "quiz-1"]


def test_a_mode_that_is_not_there_or_does_not_load_changes_nothing(installed):
    before = installed.files()
    assert "pyproject.toml" in installed.install("--mode", "nowhere").stderr
    assert "added mode" in installed.install(*mode(installed, "broken"), release="2").stderr
    assert installed.files() == before


def test_a_dry_run_tells_the_steps_and_changes_nothing(pi):
    before = sorted(pi.root.rglob("*")), pi.files()
    assert "i2c_arm_baudrate=400000" in pi.install("--dry-run").stdout
    assert (sorted(pi.root.rglob("*")), pi.files()) == before
    pi.install()
    before = pi.files()
    assert "disable trololo.service" in pi.install("--uninstall", "--dry-run").stdout
    assert pi.files() == before


def test_an_uninstall_leaves_only_the_data_and_can_be_repeated(installed):
    for _ in range(2):
        assert installed.install("--uninstall").returncode == 0
        assert [name for name in installed.files() if "trololo" in name] == [
            "var/lib/trololo/settings.toml"
        ]
        assert installed.config.read_text() == STOCK_CONFIG


@pytest.mark.parametrize(
    ("before", "kept"),
    [
        ("", ""),
        ("arm_boost=1", "arm_boost=1\n"),
        ("[pi4]\narm_boost=1\n", "[pi4]\narm_boost=1\n[all]\n"),
        ("[all]\r\n" + BLOCK.replace("\n", "\r\n"), "[all]\r\n"),
        (BLOCK + "dtparam=i2c_arm_baudrate=10000\n", "dtparam=i2c_arm_baudrate=10000\n"),
    ],
)
def test_our_boot_lines_come_last_and_apply_to_every_board(pi, before, kept):
    pi.config.write_bytes(before.encode())
    pi.install()
    assert pi.config.read_bytes().decode() == kept + BLOCK


@pytest.mark.parametrize("line", ["dtparam=spi=on", "dtparam=audio=on,i2s=on", "dtoverlay=w1-gpio"])
def test_an_interface_that_takes_our_pins_is_named(pi, line):
    assert "Warning" not in pi.install().stderr
    pi.config.write_text(f"{line}\n")
    assert f"'{line}'" in pi.install().stderr


@pytest.mark.parametrize(
    ("spoil", "named"),
    [
        (lambda pi: pi.config.unlink(), "trololo-sim"),
        (lambda pi: pi.config.write_text("# Trololo Box: begin\nmine=1\n"), "broken"),
        (lambda pi: (pi.root / "usr/lib/aarch64-linux-gnu").rmdir(), "64-bit"),
        (lambda pi: (pi.root / "etc/os-release").write_text("VERSION_CODENAME=buster"), "Trixie"),
    ],
)
def test_a_system_that_will_not_do_is_refused_untouched(pi, spoil, named):
    spoil(pi)
    before = pi.files()
    done = pi.install()
    assert (done.returncode, named in done.stderr) == (1, True)
    assert pi.files() == before


def test_a_misspelt_flag_installs_nothing(pi):
    before = pi.files()
    assert "unknown option: --dryrun" in pi.install("--dryrun").stderr
    assert pi.files() == before


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd-analyze")
def test_systemd_accepts_the_service_and_rates_it_hardened(installed):
    root = installed.root
    shutil.copytree(Path("/usr/lib/systemd/system"), root / "usr/lib/systemd/system", symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/udevadm").touch(0o755)
    (root / "bin").mkdir()
    (root / "bin/sh").touch(0o755)

    def analyze(*words, name="trololo.service"):
        unit = root / "etc/systemd/system" / name
        done = subprocess.run(
            ["systemd-analyze", f"--root={root}", *words, unit], capture_output=True, text=True
        )
        return done.returncode, done.stderr

    assert analyze("verify", "--man=no") == (0, "")
    assert analyze("verify", "--man=no", name="trololo-dark.service") == (0, "")
    assert analyze("security", "--offline=yes", "--threshold=30")[0] == 0
    shutil.rmtree(root / "opt")
    assert "is not executable" in analyze("verify", "--man=no")[1]


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js to run polkit's JavaScript")
@pytest.mark.parametrize(
    ("user", "action", "answer"),
    [
        ("trololo", "login1.power-off", "yes"),
        ("trololo", "login1.power-off-multiple-sessions", "yes"),
        ("trololo", "login1.reboot", "undefined"),
        ("trololo", "systemd1.manage-units", "undefined"),
        ("guest", "login1.power-off", "undefined"),
    ],
)
def test_the_box_may_power_off_and_nothing_else(user, action, answer):
    asked = json.dumps([{"id": f"org.freedesktop.{action}"}, {"user": user}])
    polkit = f"polkit = {{Result: {{YES: 'yes'}}, addRule: rule => console.log(rule(...{asked}))}};"
    rules = (HARDWARE / "system/poweroff.rules").read_text()
    assert subprocess.check_output(["node", "-e", polkit + rules], text=True).strip() == answer


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_checkout_made_by_git_for_windows_installs(tmp_path):
    (source := tmp_path / "source").mkdir()
    shutil.copy(HARDWARE.parent / ".gitattributes", source)
    shutil.copy(HARDWARE / "install.sh", source)
    shutil.copytree(HARDWARE / "system", source / "system")
    for words in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=../windows/"]):
        git = ["git", "-c", "core.autocrlf=true", *words]
        subprocess.run(git, cwd=source, check=True, capture_output=True)
    copy = tmp_path / "windows"
    assert not [path for path in copy.rglob("*.*") if b"\r" in path.read_bytes()]
    assert "Usage:" in subprocess.check_output([copy / "install.sh", "--help"], text=True)
