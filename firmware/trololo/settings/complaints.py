"""What can be wrong with a settings file, for a terminal and for the panel."""

from collections.abc import Mapping
from dataclasses import dataclass

FACT_LENGTH = 20
QUOTE_LENGTH = 60


@dataclass(frozen=True)
class Complaint:
    """`message` is English. The panel shows the words `config.<kind>` filled with `facts`."""

    message: str
    kind: str
    facts: Mapping[str, int | str]


class Refusal(Exception):
    """A value will not do. Whoever catches this knows its key and line, and complains."""

    def __init__(self, reason: str, kind: str, **facts: int | str) -> None:
        super().__init__(reason)
        self.kind = kind
        self.facts = facts

    def at(self, line: int, key: str) -> Complaint:
        facts = {"line": line, "key": key, **self.facts}
        return Complaint(
            f"line {line}: {excerpt(key)}: {self}",
            self.kind,
            {
                name: excerpt(fact, FACT_LENGTH) if isinstance(fact, str) else fact
                for name, fact in facts.items()
            },
        )


class PartlyRefused(Exception):
    """Some items of a list will not do, and `value` is what is left of it."""

    def __init__(self, value: object, refusals: list[Refusal]) -> None:
        self.value, self.refusals = value, refusals


def excerpt(text: str, length: int = QUOTE_LENGTH) -> str:
    """An owner's text, made short and harmless to a terminal."""
    plain = "".join(char if char.isprintable() else "?" for char in text[: length + 1])
    return plain if len(plain) <= length else plain[: length - 3] + "..."
