"""Every setting of the box, each declared once. Field names are the keys of the settings file.

The reader, the template and the Settings menu all work from these declarations. After a change,
`tests/settings/test_declarations.py` says what the template file and the manual must now hold.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial, reduce
from typing import Any, Literal, Self, TypeVar, cast, get_args

from trololo.controls import Button, Key
from trololo.engine.options import COPIES, DEFAULTS, Options
from trololo.errors import Problem
from trololo.settings.keys import (
    FLAG,
    NAMES,
    PORT,
    SEATS,
    Check,
    Setting,
    one_of,
    option,
    pins,
    seconds,
    whole,
)

T = TypeVar("T")

Language = Literal["ru", "en"]
LOUDEST = 10


def declare(default: T, check: Check, about: str, **menu: Any) -> T:
    """A dataclass field that is a Setting, with the field's name as its key."""
    setting = partial(Setting, default=default, check=check, about=about, **menu)
    return field(default=default, metadata={"setting": setting})


@dataclass(frozen=True)
class PinMap:
    """The table `[pins]`, in BCM numbers. None is a part that this box does not have."""

    seats: tuple[int, ...] = declare(
        (4, 5, 6, 7, 8, 9, 10, 11), pins(2, needed=True), "The seat buttons, clockwise from seat 1."
    )
    centre: int | None = declare(12, pins(needed=True), "The centre button.")
    left: int | None = declare(13, pins(), "The left menu button.")
    right: int | None = declare(16, pins(), "The right menu button.")
    back: int | None = declare(17, pins(), "The back button.")
    buzzer: int | None = declare(18, pins(output=True), "The buzzer.")
    lamps: tuple[int, ...] = declare(
        (19, 20, 21, 22, 23, 24, 25, 26), pins(0, output=True), "One lamp a seat."
    )
    reset: int | None = declare(27, pins(), "The panel's reset line.")

    @property
    def buttons(self) -> dict[Button, int]:
        """The pin of every button that the box has."""
        keys: dict[Button, int | None] = {key: getattr(self, key.value) for key in Key}
        found: dict[Button, int] = dict(enumerate(self.seats, 1))
        return found | {key: pin for key, pin in keys.items() if pin is not None}


@dataclass(frozen=True)
class PanelSettings:
    """The table `[panel]`."""

    driver: Literal["ssd1306", "sh1106"] = declare(
        "ssd1306",
        one_of("ssd1306", "sh1106"),
        "The panel's controller. An SSD1309 counts as an SSD1306; most 1.3-inch panels are SH1106.",
    )
    bus: int = declare(1, whole(0, 255), "The N of /dev/i2c-N.")
    rotate: Literal[0, 180] = declare(0, one_of(0, 180), "180 turns the picture upside down.")
    far_seats: tuple[int, ...] = declare(
        (), SEATS, "With one flat panel, the seats that see it upside down, such as [5, 6, 7, 8]."
    )


def _rule(name: str, check: Check, about: str) -> Setting[Any]:
    """The rules own these defaults, because a game record leaves them out."""
    return Setting(f"rules.{name}", getattr(DEFAULTS, name), check, about)


_RULES = (
    _rule("copies", one_of(*COPIES), "Cards of each character in the deck."),
    _rule(
        "words",
        option("words", "the letters T, Z, D, P, U once each, T first"),
        "The order of the words in Трололо.",
    ),
    _rule(
        "beats",
        option("beats", "letters such that of any two cards exactly one wins"),
        "Whom each card beats in Кто кого?",
    ),
    _rule(
        "rounds", whole(0, 999), "The most rounds in Узбагойся и беги! With 0 there is no limit."
    ),
    _rule("ratchet", FLAG, "In that race, a runner never steps back below the cards it has had."),
    _rule("short", FLAG, "Every mode plays its short game, which seldom lasts ten minutes."),
)


@dataclass(frozen=True)
class Settings:
    """The whole file."""

    language: Language = declare(  # noqa: RUF009 (it returns a field)
        "ru", one_of(*get_args(Language)), "The language of the panel.", icon="globe"
    )
    names: tuple[str, ...] | None = declare(
        (), NAMES, 'One name a seat, from seat 1, such as ["Маша", "Ёжик"].'
    )
    """None if the file's names could not be read, so that a broken line changes nobody."""
    sound: bool = declare(True, FLAG, "Whether the box makes any sound.", icon="sound")
    voice: bool = declare(
        True, FLAG, "Whether it speaks through a USB speaker, if there is one.", icon="shout"
    )
    volume: int = declare(7, whole(1, LOUDEST), "How loud the speaker is.", icon="sound")
    speaker_buffer_ms: int = declare(
        9, whole(6, 300), "The speaker's buffer, in milliseconds. Raise it if the sound crackles."
    )
    pace: float = declare(
        3.0,
        seconds(0.5, 30, or_zero=True),
        "Seconds a word lasts with paper cards. With 0, the centre button moves it on.",
        icon="clock",
        choices=(0.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0),
        title="settings.pace_title",
    )
    own_pace: bool = declare(
        False, FLAG, "Paper Трололо has no beat: you say the words, and the box judges the slaps."
    )
    deal_pace: float = declare(
        1.5,
        seconds(0.3, 30),
        "Seconds a card lasts when the box deals.",
        icon="clock",
        choices=(0.8, 1.0, 1.2, 1.5, 2.0, 2.5, 3.0),
        title="settings.deal_pace_title",
    )
    window: float = declare(
        1.5,
        seconds(0.2, 10),
        "Seconds that the others have after the first slap.",
        icon="hand",
        choices=(0.5, 1.0, 1.5, 2.0, 3.0),
        title="settings.window_title",
    )
    tie_us: int = declare(
        100, whole(0, 50_000), "Presses closer than this many microseconds are a tie."
    )
    hide_word: bool = declare(
        False,
        FLAG,
        "Hide the word with paper cards, so that saying a wrong one is part of the game.",
        icon="eye",
    )
    head_start: bool = declare(
        False,
        FLAG,
        "In Трололо, whoever slaps last has 0.1 s more taken off their later slaps.",
        icon="flag",
    )
    serial: str = declare(
        "", PORT, 'The serial link\'s port, such as "/dev/serial0". It is off when this is empty.'
    )
    phones: bool = declare(
        False, FLAG, "Let phones on the box's network join the table. The traffic is plain HTTP."
    )
    rules: Options = DEFAULTS
    panel: PanelSettings = field(default_factory=PanelSettings)
    pins: PinMap = field(default_factory=PinMap)
    added: Mapping[Setting[Any], object] = field(default_factory=dict, hash=False)
    """The values of the settings that modes declare, where they differ from the defaults."""

    def __getitem__(self, setting: Setting[T]) -> T:
        if setting.key in BUILT_IN:
            return cast(T, reduce(getattr, setting.path, self))
        return cast(T, self.added.get(setting, setting.default))

    def with_value(self, setting: Setting[T], value: T) -> Self:
        if setting.key not in BUILT_IN:
            added = {**self.added, setting: value}
            return replace(
                self, added={one: its for one, its in added.items() if its != one.default}
            )
        *table, name = setting.path
        change: dict[str, Any] = {name: value}
        if table:
            change = {table[0]: replace(getattr(self, table[0]), **change)}
        return replace(self, **change)


def _declared_in(values: Any, table: str = "") -> Iterator[Setting[Any]]:
    for one in fields(values):
        if make := one.metadata.get("setting"):
            yield make(table + one.name, label=f"settings.{one.name}")


BUILT_IN: Mapping[str, Setting[Any]] = {
    setting.key: setting
    for setting in (
        *_declared_in(Settings),
        *_RULES,
        *_declared_in(PanelSettings, "panel."),
        *_declared_in(PinMap, "pins."),
    )
}
"""The box's own settings by key, in the order of the template."""

Added = Iterable[Setting[Any]]
"""Settings that modes declare, beyond the box's own."""


def declared(added: Added = ()) -> list[Setting[Any]]:
    """All settings, table by table. Raises a Problem if one of the `added` will not do."""
    found = dict(BUILT_IN)
    for setting in added:
        if found.setdefault(setting.key, setting) != setting:
            raise Problem(f"the setting {setting.key} is declared twice")
        if not re.fullmatch(r"([a-z][a-z0-9_]*\.)?[a-z][a-z0-9_]*", setting.key):
            raise Problem(f"a setting's key is like pig.goal, in lower case, not {setting.key!r}")
        if setting.key not in BUILT_IN and not setting.check.allows(
            setting.default, *setting.choices
        ):
            raise Problem(
                f"the default and choices of {setting.key} must be {setting.check.values}"
            )
    tables = list(dict.fromkeys(setting.path[:-1] for setting in found.values()))
    for setting in found.values():
        if setting.path in tables:
            raise Problem(f"{setting.key} cannot be both a setting and a table")
    return sorted(found.values(), key=lambda setting: tables.index(setting.path[:-1]))
