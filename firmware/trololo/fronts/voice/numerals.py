"""Whole numbers below a thousand, in words that agree with their noun."""

_RU = (
    "ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать "
    "тринадцать четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать",
    "двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто",
    "сто двести триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот",
)
_EN = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen",
    "twenty thirty forty fifty sixty seventy eighty ninety",
)
ROUND = (*range(20), *range(20, 100, 10), *range(100, 1000, 100))
"""Every number is made of these."""
WORDS = {
    "ru": dict(zip(ROUND, " ".join(_RU).split(), strict=True)),
    "en": dict(zip(ROUND, " ".join(_EN).split(), strict=False)),
}
WORDS["en"] |= {100 * n: f"{WORDS['en'][n]} hundred" for n in range(1, 10)}

_ONE_AND_TWO = {
    "а": ("одна", "две"),
    "я": ("одна", "две"),
    "у": ("одну", "две"),
    "ю": ("одну", "две"),
    "е": ("одной", "две"),
    "о": ("одно", "два"),
}
"""By the last letter of the noun's form for one: карта, карту, по карте, очко; else ход."""


def numeral(number: int, language: str, noun: str = "") -> list[str]:
    """`noun` is the form that goes with 1. A number that is out of range stays in figures."""
    if not 0 <= number < 1000:
        return [str(number)]
    words = WORDS[language]
    if language == "ru" and noun[-1:] in _ONE_AND_TWO:
        words = words | dict(enumerate(_ONE_AND_TWO[noun[-1]], 1))
    said: list[str] = []
    while number or not said:
        part = max(one for one in ROUND if one <= number)
        said.append(words[part])
        number -= part
    return said
