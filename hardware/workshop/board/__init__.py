"""Makes the two circuit boards with KiCad 9: schematic, netlist, layout, checks, then the rest."""

import json
import os
import shutil
import zipfile
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

from trololo.errors import Problem
from workshop import HARDWARE, IMAGES, require, run, shrink
from workshop.board import circuit, layout, netlist
from workshop.board.sexpr import Node, dump

BOARDS = HARDWARE / "board"
DESIGNS = {
    "main": (circuit.main_board, layout.main_board),
    "pod": (circuit.pod_board, layout.pod_board),
}
SHARE = Path(os.environ.get("KICAD_SHARE", "/usr/share/kicad"))
PYTHON = os.environ.get("KICAD_PYTHON", "/usr/bin/python3")
KEPT = (".kicad_pro", ".kicad_sch", ".kicad_pcb", ".net", ".pdf", "-parts.csv", "-gerbers.zip")
LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.Silkscreen,B.Silkscreen,Edge.Cuts"
# The 6 mil process that the budget fabs sell at their lowest price, in millimetres.
RULES = {
    "min_clearance": 0.153,
    "min_track_width": 0.153,
    "min_through_hole_diameter": 0.3,
    "min_via_diameter": 0.6,
    "min_via_annular_width": 0.15,
    "min_hole_clearance": 0.3,
    "min_hole_to_hole": 0.5,
    "min_copper_edge_clearance": 0.5,
    "min_text_height": 1.0,
    "min_text_thickness": 0.15,
    # Every ground pad has a track of its own, so none depends on the pour.
    "min_resolved_spokes": 0,
}


def make() -> list[Path]:
    """Nothing is written unless both boards pass."""
    require_kicad()
    with TemporaryDirectory() as scratch:
        stems = [Path(scratch) / name for name in DESIGNS]
        for stem in stems:
            design(stem)
            check(stem)
        for stem in stems:
            _export(stem)
        BOARDS.mkdir(exist_ok=True)
        files = [f"{stem}{ending}" for stem in stems for ending in KEPT]
        written = [Path(shutil.copy(file, BOARDS)) for file in files]
        return written + [Path(shutil.copy(png, IMAGES)) for png in Path(scratch).glob("*.png")]


def design(stem: Path) -> None:
    draw, arrange = DESIGNS[stem.name]
    project = {"board": {"design_settings": {"rules": RULES}}}
    _write(stem.with_suffix(".kicad_pro"), json.dumps(project, indent=2) + "\n")
    schematic, nets = stem.with_suffix(".kicad_sch"), stem.with_suffix(".net")
    _write(schematic, draw(SHARE / "symbols").text())
    _list_libraries(stem.parent)
    run("kicad-cli", "sch", "export", "netlist", "-o", nets, schematic)
    netlist.trim(nets)
    plan = arrange()._asdict() | {
        "parts": {ref: asdict(part) for ref, part in netlist.read(nets).items()},
        "grid": layout.PIN_1,
        "footprints": str(SHARE / "footprints"),
        "file": str(stem.with_suffix(".kicad_pcb")),
    }
    _write(stem.with_suffix(".json"), json.dumps(plan))
    run(PYTHON, Path(__file__).with_name("pcb.py"), stem.with_suffix(".json"))


def check(stem: Path) -> None:
    """A warning fails it as an error does."""
    report = stem.with_suffix(".rpt")
    for *job, ending in (
        ("sch", "erc", ".kicad_sch"),
        ("pcb", "drc", "--schematic-parity", ".kicad_pcb"),
    ):
        report.unlink(missing_ok=True)
        strict = "--severity-all", "--exit-code-violations"
        try:
            run("kicad-cli", *job, *strict, "-o", report, stem.with_suffix(ending))
        except Problem:
            if not report.exists():
                raise
            found = report.read_text("utf-8")
            raise Problem(f"the {stem.name} board fails its {job[1].upper()}:\n{found}") from None


def _export(stem: Path) -> None:
    schematic, pcb = stem.with_suffix(".kicad_sch"), stem.with_suffix(".kicad_pcb")
    run(
        "kicad-cli",
        "sch",
        "export",
        "pdf",
        "--exclude-pdf-property-popups",
        "--no-background-color",
        "-o",
        f"{stem}.pdf",
        schematic,
    )
    columns = (
        "--fields=Reference,Value,${QUANTITY},MPN,Footprint",
        "--labels=References,Value,Quantity,MPN,Footprint",
    )
    run(
        "kicad-cli",
        "sch",
        "export",
        "bom",
        *columns,
        "--group-by=MPN",
        "-o",
        f"{stem}-parts.csv",
        schematic,
    )
    run(
        "kicad-cli",
        "pcb",
        "export",
        "gerbers",
        "--layers",
        LAYERS,
        "--subtract-soldermask",
        "-o",
        f"{stem}/",
        pcb,
    )
    run("kicad-cli", "pcb", "export", "drill", "--excellon-separate-th", "-o", f"{stem}/", pcb)
    with zipfile.ZipFile(f"{stem}-gerbers.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(stem.iterdir()):
            archive.write(file, file.name)
    views = (
        {"top": (900, 1000), "bottom": (900, 1000)} if stem.name == "main" else {"top": (600, 400)}
    )
    for side, (width, height) in views.items():
        picture = stem.with_name(f"board-{stem.name}-{side}.png")
        size = f"--width={width}", f"--height={height}"
        run("kicad-cli", "pcb", "render", f"--side={side}", *size, "-o", picture, pcb)
        shrink(picture)


def _list_libraries(folder: Path) -> None:
    """KiCad compares each part with its library, and knows of none until its window has opened."""
    for table, files in (("sym", "symbols/*.kicad_sym"), ("fp", "footprints/*.pretty")):
        rows: Node = [
            ["lib", ["name", path.stem], ["type", "KiCad"], ["uri", str(path)]]
            for path in sorted(SHARE.glob(files))
        ]
        _write(folder / f"{table}-lib-table", dump([f"{table}_lib_table", *rows]))


def require_kicad() -> None:
    require("kicad-cli", "kicad kicad-symbols kicad-footprints")
    version = run("kicad-cli", "version").strip()
    if not version.startswith("9."):
        raise Problem(f"this needs KiCad 9, not {version}; Debian 12 has it in bookworm-backports")
    if not all((SHARE / folder).is_dir() for folder in ("symbols", "footprints")):
        raise Problem(f"KiCad's symbols and footprints are not in {SHARE}; set KICAD_SHARE")


def _write(path: Path, text: str) -> None:
    path.write_text(text, "utf-8", newline="\n")
