"""`trololo print`: the deck, its memo cards and a leaflet of the rules, as a PDF."""

import argparse
from pathlib import Path
from typing import get_args

from trololo.cli.config import add_config_argument, load_settings
from trololo.errors import Problem
from trololo.printing.sheets import PAPERS, deck_pdf
from trololo.settings.values import Language

FURTHEST = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="the PDF to write (default: trololo-LANGUAGE-PAPER.pdf)",
    )
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    parser.add_argument(
        "--language", type=str.lower, choices=get_args(Language), help="default: as in the settings"
    )
    parser.add_argument(
        "--shift-backs",
        nargs=2,
        type=millimetres,
        default=(0, 0),
        metavar=("RIGHT", "DOWN"),
        help="move the backs by so many millimetres, if your printer misplaces them",
    )
    add_config_argument(parser)


def millimetres(text: str) -> float:
    shift = float(text.replace(",", "."))
    if not abs(shift) <= FURTHEST:
        raise argparse.ArgumentTypeError(f"{text} is not from -{FURTHEST} to {FURTHEST} mm")
    return shift


def run(args: argparse.Namespace) -> int:
    settings = load_settings(args)
    language = args.language or settings.language
    file: Path = args.file or Path(f"trololo-{language}-{args.paper}.pdf")
    if file.suffix.lower() != ".pdf":  # such as the settings, named without their flag
        raise Problem(f"{file}: the name of the file to write must end in .pdf")
    pdf = deck_pdf(settings.rules, language, args.paper, args.shift_backs)
    try:
        file.write_bytes(pdf)
    except OSError as error:
        raise Problem(f"{file}: cannot write it: {error.strerror}") from error
    print(f"Wrote {file}. Print it at 100%, on both sides, flipped on the long edge.")
    return 0
