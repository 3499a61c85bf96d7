"""An owner's settings file, and the panel's words for what can be wrong with one."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

import trololo
from trololo.rules import Options
from trololo.settings import PanelSettings, PinMap, Settings

OURS = """\
# Коробка на даче
language = "en"
names = ["Маша", "Ёжик"]  # по часовой стрелке
sound = false
pace = 2.5

[rules]
copies = 12
words = "TUPDZ"

[panel]
driver = "sh1106"

[pins]
seats = [
    5,  # у окна
    4,
]
back = false
"""
OUR_SETTINGS = Settings(
    language="en",
    names=("Маша", "Ёжик"),
    sound=False,
    pace=2.5,
    rules=Options(copies=12, words="TUPDZ"),
    panel=PanelSettings(driver="sh1106"),
    pins=PinMap(seats=(5, 4), back=None, lamps=(19, 20)),
)


def words(topic: str) -> dict[str, dict[str, str]]:
    path = Path(trololo.__file__).parent / "views" / "words" / f"{topic}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def assert_sayable(texts: Mapping[str, str], facts: Mapping[str, int | str]) -> None:
    for language in ("ru", "en"):
        said = texts[language].format(**facts)
        assert len(said) <= 100
        assert said.isprintable()
