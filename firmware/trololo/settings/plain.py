"""Settings written out: as plain data, as TOML, and as the template with its comments."""

import textwrap
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from trololo.settings.keys import FLAG, Setting
from trololo.settings.statements import literal
from trololo.settings.values import Added, Settings, declared

HEADINGS = {
    (): "Trololo Box settings. Every key is optional, and is shown here with its default. The box "
    "reads this file when it starts. Save it as UTF-8. In a terminal, `trololo settings` "
    "checks it.",
    ("rules",): "T is Трололо, Z Ждун, D Доге, P Пепе and U Узбагойся.",
    (
        "pins",
    ): "GPIO (BCM) numbers, not places on the header. No pin may be used twice, and 2 and 3 "
    "are the panel's. Write false for a part that your box lacks.",
}


def written(settings: Settings, setting: Setting[Any]) -> object:
    """A value as the file holds it. TOML has no null, so a part that the box lacks is false."""
    value = settings[setting]
    if value is None:
        return () if setting.key == "names" else False
    return dict(value) if isinstance(value, Mapping) else value


def as_data(settings: Settings, added: Added = ()) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for setting in declared(added):
        *table, name = setting.path
        (data.setdefault(table[0], {}) if table else data)[name] = written(settings, setting)
    return data


def as_toml(settings: Settings, added: Added = ()) -> str:
    return "\n".join(_lines(settings, added, commented=False)) + "\n"


def template(added: Added = ()) -> str:
    """A settings file that shows every key with its default and a comment."""
    return "\n".join(_lines(Settings(), added, commented=True)) + "\n"


def _lines(settings: Settings, added: Added, commented: bool) -> Iterator[str]:
    for table, group in groupby(declared(added), lambda setting: setting.path[:-1]):
        if table:
            yield f"\n[{table[0]}]"
        if commented and table in HEADINGS:
            yield _comment(HEADINGS[table])
        for setting in group:
            if commented:
                values = "" if setting.check is FLAG else f" Use {setting.check.values}."
                yield "\n" + _comment(setting.about + values)
            yield f"{setting.path[-1]} = {literal(written(settings, setting))}"


def _comment(text: str) -> str:
    return textwrap.fill(text, 100, initial_indent="# ", subsequent_indent="# ")
