"""`trololo-sim` from the terminal: its port, its data folder and its end."""

import json
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from helpers.simulator import simulator
from trololo_sim.cli import main
from trololo_sim.data_folder import claim_folder
from trololo_sim.web.serving import listen


@pytest.fixture
def busy():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(20)
        yield listener


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these to a child")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_prints_a_loopback_address_and_stops_cleanly(tmp_path, stop):
    with simulator("--port", 0, "--data", tmp_path) as running:
        assert urlsplit(running.url).hostname == "127.0.0.1"
        running.process.send_signal(stop)
        assert running.process.communicate(timeout=20) == ("", "")
        assert running.process.returncode == 0


@pytest.mark.slow
def test_with_no_page_open_the_box_still_deals_for_the_serial_link(tmp_path, busy):
    port = f"socket://127.0.0.1:{busy.getsockname()[1]}"
    with simulator("--port", 0, "--data", tmp_path, "--serial", port), busy.accept()[0] as link:
        link.settimeout(20)
        link.sendall(b"start 2 3 deals\n")
        with link.makefile(encoding="utf-8") as lines:
            said = map(json.loads, lines)
            assert next(line for line in said if "ok" in line)["ok"]
            assert any(line.get("event") == "card" for line in said)


def test_a_busy_port_is_named_unless_any_will_do(tmp_path, busy, capsys):
    port = busy.getsockname()[1]
    assert main(["--no-browser", "--port", str(port), "--data", str(tmp_path)]) == 1
    assert f"cannot listen on port {port}" in capsys.readouterr().err
    with listen(port, or_any=True) as other:
        assert other.getsockname()[1] != port


def test_a_second_simulator_is_kept_out_of_a_folder_in_use(tmp_path, capsys):
    with claim_folder(tmp_path):
        assert main(["--no-browser", "--port", "0", "--data", str(tmp_path)]) == 1
    assert f"another simulator is using {tmp_path}" in capsys.readouterr().err
    with claim_folder(tmp_path) as again:
        assert again == tmp_path


def test_the_default_folder_is_never_the_real_boxs_nor_shared(tmp_path, monkeypatch, capsys):
    for name in ("XDG_DATA_HOME", "LOCALAPPDATA", "HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("TROLOLO_DATA", str(tmp_path / "real"))
    with claim_folder(None) as first, claim_folder(None) as second:
        assert (first.name, first.is_relative_to(tmp_path)) == ("trololo-sim", True)
        assert second != first
    assert not second.exists()
    assert "will keep nothing" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--headless"], "needs --serial"),
        (["--config", "missing.toml"], "missing.toml: there is no such file"),
        (["--data", "file"], "is not a folder"),
        (["--data", "new", "--serial", "nonsense://1"], "nonsense"),
    ],
)
def test_bad_flags_name_their_cause(tmp_path, monkeypatch, capsys, flags, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    assert main(["--no-browser", "--port", "0", *flags]) == 1
    assert cause in capsys.readouterr().err


def test_headless_does_not_load_the_web_library(tmp_path):
    script = "import sys, trololo_sim.cli as c; c.main(); print(*sys.modules)"
    flags = ["--headless", "--serial", "nonsense://1", "--data", tmp_path]
    ran = subprocess.run([sys.executable, "-c", script, *flags], capture_output=True, text=True)
    assert "trololo_sim.headless" in ran.stdout.split()
    assert "aiohttp" not in ran.stdout.split()
