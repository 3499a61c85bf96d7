"""The cells of a trace, as analysers and spreadsheets of any country write them."""

import csv
import re
import unicodedata
from decimal import Decimal

from trololo.errors import Problem, is_garbled

LONGEST_LINE = 4096

NUMBER = re.compile(r"[+-]?([0-9]{1,24}(\.[0-9]{0,40})?|\.[0-9]{1,40})(e[+-]?[0-9]{1,3})?", re.I)
WORDS = {"true": 1, "high": 1, "истина": 1, "false": 0, "low": 0, "ложь": 0}


def check_length(line: str) -> None:
    if len(line) > LONGEST_LINE:
        raise Problem(f"longer than {LONGEST_LINE:,} characters, which no row of a trace is")


def split(line: str, delimiter: str) -> list[str]:
    check_length(line)
    if '"' not in line:
        return line.split(delimiter)
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise Problem(f"not CSV: {error}") from None


def tidy(cell: str) -> str:
    """Without wide forms, invisible marks, odd spaces or a spreadsheet's guard against formulas."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell).replace("\N{MINUS SIGN}", "-")
        cell = "".join(char for char in cell if unicodedata.category(char) != "Cf")
    return " ".join(cell.split()).strip("='\" ")


def number(cell: str) -> Decimal | None:
    """Exact, as a float would move a stamp across the edge of the tie window."""
    if not NUMBER.fullmatch(cell):
        cell = tidy(cell).replace(" ", "")
        # Of two kinds of separator the last is the decimal one; a comma alone is decimal too.
        if "," in cell and "." in cell:
            cell = cell.replace("," if cell.rfind(",") < cell.rfind(".") else ".", "")
        cell = cell.replace(",", ".")
        if not NUMBER.fullmatch(cell):
            return None
    return Decimal(cell)


def is_closed(cell: str) -> bool | None:
    """0 is pressed and 1 is not; None for anything else."""
    if cell in ("0", "1"):
        return cell == "0"
    level = WORDS.get(tidy(cell).casefold(), number(cell))
    return level == 0 if level in (0, 1) else None


def shown(cell: str) -> str:
    """A cell for an error message: short, and with no control characters."""
    return repr(cell.strip()[:40]) + (" (save the file as UTF-8)" if is_garbled(cell) else "")
