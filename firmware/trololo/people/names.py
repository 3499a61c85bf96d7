"""The names that the box offers from a list, and the checks on a name that somebody spells."""

import unicodedata
from functools import cache
from typing import get_args

from trololo.controls import MAX_SEATS
from trololo.errors import Problem
from trololo.settings.keys import NAME_LENGTH, without_accents
from trololo.settings.letters import DRAWN
from trololo.settings.values import Language
from trololo.views.pictures import Fact, say
from trololo.views.wording import Locale, words

# fmt: off
FAMILY = {
    "ru": (
        "Мама", "Папа", "Бабушка", "Дедушка", "Дочка", "Сын", "Сестра", "Брат", "Тётя", "Дядя",
        "Внучка", "Внук", "Гость",
    ),
    "en": (
        "Mum", "Mom", "Dad", "Grandma", "Grandpa", "Daughter", "Son", "Sister", "Brother", "Auntie",
        "Uncle", "Cousin", "Guest",
    ),
}
FIRST_NAMES = {
    "ru": (
        "Алёша", "Алиса", "Андрей", "Аня", "Артём", "Боря", "Ваня", "Варя", "Вера", "Вика", "Вова",
        "Галя", "Гриша", "Даня", "Даша", "Дима", "Ева", "Егор", "Женя", "Илья", "Ира", "Катя",
        "Кирилл", "Коля", "Костя", "Ксюша", "Лена", "Лёва", "Лиза", "Максим", "Марина", "Матвей",
        "Маша", "Миша", "Надя", "Настя", "Наташа", "Никита", "Олег", "Оля", "Паша", "Петя",
        "Полина", "Рома", "Саша", "Света", "Серёжа", "Соня", "Таня", "Тимур", "Федя", "Юля", "Юра",
    ),
    "en": (
        "Adam", "Alex", "Alice", "Amy", "Anna", "Ben", "Charlie", "Chloe", "Chris", "Daniel",
        "David", "Ella", "Emily", "Emma", "Eva", "George", "Grace", "Hannah", "Harry", "Henry",
        "Jack", "James", "Jane", "John", "Kate", "Laura", "Leo", "Lily", "Lucy", "Mark", "Mary",
        "Max", "Mia", "Mike", "Nick", "Noah", "Oliver", "Olivia", "Paul", "Peter", "Rose", "Sam",
        "Sarah", "Sophie", "Tom", "Will", "Zoe",
    ),
}
# fmt: on
ALPHABETS = {"ru": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "en": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}

LOOK_ALIKES = str.maketrans("аеёорсухвкмнтi0", "aeeopcyxbkmhtlo")
"""Letters and digits that can pass for one another on a screen."""


class BadName(Problem):
    """`text` says what is wrong with the name, in any language."""

    def __init__(self, why: str, **facts: Fact) -> None:
        self.text = say(f"people.{why}", **facts)
        super().__init__(words(self.text, Locale("en")))


def tidy_name(typed: str) -> str:
    """The name without emoji, stress marks and stray spaces."""
    kept = (
        c if c.isprintable() and unicodedata.category(c) not in ("So", "Sk") else " "
        for c in without_accents(typed)
    )
    return " ".join("".join(kept).split())


def good_name(typed: str) -> str:
    """The tidied name. Raises BadName unless the panel can draw it and it names a person."""
    name = tidy_name(typed)
    if not DRAWN.issuperset(name) or (typed.strip() and not name):
        raise BadName("letters")
    if not 0 < len(name) <= NAME_LENGTH:
        raise BadName("length", n=NAME_LENGTH)
    if _shape(name) in _reserved():
        raise BadName("taken", name=name)
    return name


def look_alike(one: str, other: str) -> bool:
    """As Ann does with an Ann whose first letter is Cyrillic."""
    return _shape(one) == _shape(other)


def _shape(name: str) -> str:
    return name.casefold().translate(LOOK_ALIKES).replace(" ", "")


@cache
def _reserved() -> set[str]:
    """What the box calls bots and unnamed players, in either language."""
    return {
        _shape(words(say(key, seat=seat), Locale(language)))
        for key in ("common.bot", "common.player")
        for seat in range(1, MAX_SEATS + 1)
        for language in get_args(Language)
    }
