"""The Wi-Fi chips' firmware, with made-up files in place of Raspberry Pi's."""

import hashlib
from pathlib import Path

import pytest
from workshop.image import radio

from trololo.errors import Problem

SECOND_RADIO = "usr/lib/firmware/brcm/brcmfmac43430b0-sdio.raspberrypi,model-zero-2-w"


@pytest.fixture
def upstream(tmp_path, monkeypatch):
    """A folder that stands for the repository. Each file in it holds its own name."""
    files = []
    for file in radio.FILES:
        (path := tmp_path / "upstream" / file.source).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(path.name)
        files.append(file._replace(sha256=hashlib.sha256(path.read_bytes()).hexdigest()))
    monkeypatch.setattr(radio, "FILES", files)
    monkeypatch.setattr(radio, "ADDRESS", (tmp_path / "upstream").as_uri())
    return tmp_path / "upstream"


@pytest.mark.parametrize("source", ["address", "checkout", "downloads"])
def test_the_files_get_the_names_that_the_kernel_asks_for(tmp_path, upstream, source):
    if source == "downloads":
        for file in radio.FILES:
            (upstream / file.source).rename(upstream / Path(file.source).name)
    radio.gather(tmp_path / "cache", None if source == "address" else upstream)
    radio.install(tmp_path / "cache", root := tmp_path / "root")
    for ending in ("bin", "txt", "clm_blob"):
        assert (root / f"{SECOND_RADIO}.{ending}").read_text() == f"brcmfmac43436-sdio.{ending}"
    assert "minimal" in (root / "usr/lib/firmware/cypress/cyfmac43455-sdio.bin").read_text()
    assert (root / radio.LICENCE).read_text() == "copyright"


@pytest.mark.parametrize(("folder", "named"), [(True, "another version"), (False, "SHA-256")])
def test_a_changed_file_is_refused_and_not_kept(tmp_path, upstream, folder, named):
    (upstream / radio.FILES[0].source).write_text("changed")
    with pytest.raises(Problem, match=named):
        radio.gather(tmp_path / "cache", upstream if folder else None)
    assert not list((tmp_path / "cache").iterdir())


def test_a_second_build_needs_no_source_unless_the_cache_is_damaged(tmp_path, upstream):
    radio.gather(cache := tmp_path / "cache")
    upstream.rename(tmp_path / "gone")
    radio.gather(cache)
    (cache / radio.FILES[0].sha256).write_text("half")
    with pytest.raises(Problem, match="add --radio-firmware FOLDER"):
        radio.gather(cache)
    with pytest.raises(Problem, match=r"has no brcmfmac43436-sdio\.bin"):
        radio.gather(cache, upstream)
