"""Makes what this folder derives from its sources. Run `python hardware/make.py --help`."""

import argparse
import sys
from pathlib import Path

from workshop import (
    board,
    emulated,
    enclosure,
    filters,
    image,
    pages,
    prints,
    release,
    shoebox,
    sight,
)

from trololo.errors import Problem


def main() -> int:
    parser = argparse.ArgumentParser(description="Make the files that hardware/ derives.")
    jobs = parser.add_subparsers(dest="job", required=True)
    jobs.add_parser("tables", help="rewrite the parts table, and the boards' sizes for the case")
    jobs.add_parser("board", help="draw, route and check both circuit boards (KiCad 9)")
    jobs.add_parser("shoebox", help="draw the shoebox's wiring and the template for its lid")
    jobs.add_parser("filter", help="simulate a button's input and tabulate it (ngspice)")
    jobs.add_parser("renders", help="draw the enclosure (OpenSCAD)")
    jobs.add_parser("sight", help="check what each seat sees of the panels (OpenSCAD)")
    jobs.add_parser("prints", help="write prints/ and weigh it (OpenSCAD, PrusaSlicer)")
    stl = jobs.add_parser("stl", help="check the enclosure, then write build/stl/ (OpenSCAD)")
    stl.add_argument(
        "changes", nargs="*", metavar="NAME=VALUE", help="a change to enclosure/sizes.scad"
    )
    card = jobs.add_parser("image", help="build the SD image in build/image/ (Debian's tools)")
    card.add_argument(
        "--mode",
        action="append",
        default=[],
        type=Path,
        metavar="PATH",
        help="add a game of your own, from its folder or its wheel; may be repeated",
    )
    card.add_argument(
        "--radio-firmware",
        type=Path,
        metavar="FOLDER",
        help="take the Wi-Fi chips' firmware from this folder instead of fetching it",
    )
    emulated.add_arguments(jobs.add_parser("boot", help="try that image on a Pi 3B (QEMU)"))
    files = jobs.add_parser("release", help="gather that image and the wheel in build/release/")
    files.add_argument("address", metavar="URL", help="the web folder that will hold the files")
    args = parser.parse_args()
    try:
        match args.job:
            case "tables":
                written = pages.write_tables()
            case "board":
                written = board.make()
            case "shoebox":
                written = shoebox.draw()
            case "filter":
                written = [pages.write_table("circuit.md", "filter", filters.table())]
                pages.write_table("circuit.md", "leads", filters.leads_table())
            case "sight":
                print(seen := sight.table())
                written = [pages.write_table("enclosure.md", "sight", seen)]
            case "prints":
                written = prints.make()
            case "renders":
                written = enclosure.render()
            case "image":
                written = image.build(args.mode, args.radio_firmware)
            case "boot":
                written = emulated.boot(args)
            case "release":
                written = release.gather(args.address)
            case _:
                written = enclosure.build(args.changes)
    except Problem as problem:
        print(f"make.py: {problem}", file=sys.stderr)
        return 1
    print(*written, sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
