"""Errors that are meant for people to read."""


class Problem(Exception):
    """Bad input or a bad set-up. The message names the cause and, where we know it, the cure."""


class DeviceProblem(Problem):
    """The panel can show it too: the words `fault.<kind>` or `disk.<kind>`, with `facts`."""

    def __init__(self, message: str, kind: str, **facts: int | str) -> None:
        super().__init__(message)
        self.kind = kind
        self.facts = facts


GARBLED = "its letters cannot be read; save the file as UTF-8"


def is_garbled(text: str) -> bool:
    """Whether decoded text came from a code page (U+FFFD), or from UTF-16 with no mark (NUL)."""
    return "\ufffd" in text or "\0" in text
