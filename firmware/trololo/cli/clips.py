"""`trololo clips`: renders the clips that spoken lines lack, and deletes those that none needs."""

import argparse
import re
import shutil
from importlib.util import find_spec

from tqdm import tqdm

from trololo.engine.moves import quoted
from trololo.errors import Problem
from trololo.fronts.voice import clips, rendering, script
from trololo.fronts.voice.jingles import TUNES
from trololo.modes import catalogue
from trololo.play.mode import Mode

OUR_CLIPS = "[0-9a-f]" * 12 + ".mp3"
"""The files that this command names after their words. It deletes no others."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "mode",
        nargs="?",
        metavar="MODE",
        help="an added mode's name (default: the box's own lines)",
    )
    parser.add_argument(
        "--again", metavar="TEXT", help="also render the phrases that hold this; '' is all of them"
    )


def run(args: argparse.Namespace) -> int:
    if args.mode is None:
        folder, wanted = clips.FOLDER, script.box_phrases(catalogue().values())
        wanted |= {name: name for name in TUNES}
    else:
        mode = _added(args.mode)
        folder, wanted = clips.folder_of(mode), script.mode_phrases(mode)
    if any(re.fullmatch("(site|dist)-packages", part) for part in folder.parts):
        raise Problem(
            f"{folder.parent} is an installed copy, where clips would be lost: "
            "install its source folder as editable, with `pip install -e` or `--with-editable`"
        )
    due = [
        name
        for name, phrase in wanted.items()
        if not (folder / f"{name}.mp3").exists()
        or (args.again is not None and args.again.casefold() in phrase.casefold())
    ]
    if due:
        _check_engines()
        folder.mkdir(exist_ok=True)
        if not (folder / "LICENSE.txt").exists():
            shutil.copy(clips.FOLDER / "LICENSE.txt", folder)
    spellings = rendering.respellings(folder.parent)
    for name in tqdm(due, disable=None):
        (folder / f"{name}.mp3").write_bytes(rendering.render(name, wanted[name], spellings))
    for path in folder.glob(OUR_CLIPS):
        if path.stem not in wanted:
            path.unlink()
    size = sum(path.stat().st_size for path in folder.glob("*.mp3"))
    print(f"Rendered {len(due)} of {len(wanted)} clips. All take {size / 1e6:.1f} MB, in {folder}")
    return 0


def _added(name: str) -> Mode:
    modes = catalogue()
    if name in modes.refused:
        raise Problem(f"the mode {name} did not load: {modes.refused[name]}")
    added = {mode.name: mode for mode in modes.values() if mode.is_added}
    if name not in added:
        known = f"those installed are {', '.join(added)}" if added else "none is installed"
        raise Problem(f"no added mode is called {quoted(name)}; {known}")
    return added[name]


def _check_engines() -> None:
    if not (find_spec("piper") and find_spec("huggingface_hub")):
        raise Problem(
            "rendering needs the extra `voice`, as in `uv run --extra voice trololo clips`"
        )
    if not (shutil.which("lame") and shutil.which("RHVoice-test")):
        raise Problem(
            "rendering needs Debian's lame, and rhvoice and rhvoice-russian from non-free"
        )
