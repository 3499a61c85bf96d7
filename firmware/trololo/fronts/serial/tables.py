"""The table that the words after `start` ask for."""

from trololo.errors import Problem
from trololo.fronts.serial.wording import number, quoted
from trololo.menus.seating import WAYS, checked_setup
from trololo.people.cast import Setup
from trololo.play.mode import GameStage

USAGE = "start [MODE] [PLAYERS] [deals|paper] [bots N] [level 1-3]"
_UNNAMED = ("mode", "players")
_NAMED = ("bots", "level")


def table_for(words: list[str], stage: GameStage) -> Setup:
    """People take the first seats and bots the rest. By default the table is the smallest."""
    ways = [word for word in words if word in WAYS]
    if len(ways) > 1:
        raise Problem("say 'deals' or 'paper' once")
    given = _numbers([word for word in words if word not in WAYS])
    mode = stage.modes.checked(given.get("mode", stage.modes.featured.number))
    bots = given.get("bots", 0)
    players = given.get("players", max(min(mode.players), bots + 1))
    if bots and bots >= players:
        raise Problem("at least one of the players must be a person")
    seats = range(1, players + 1)
    way, level = ways[0] if ways else next(iter(mode.ways)), given.get("level", Setup.level)
    return checked_setup(stage, mode.number, way, seats, None, seats[players - bots :], level)


def _numbers(words: list[str]) -> dict[str, int]:
    given: dict[str, int] = {}
    rest = iter(words)
    for word in rest:
        if word in _NAMED:
            name, value = word, number(next(rest, ""))
            if value is None:
                raise Problem(f"'{name}' needs a number after it; say: {USAGE}")
        else:
            name, value = next((name for name in _UNNAMED if name not in given), ""), number(word)
        if value is None or not name or name in given:
            raise Problem(f"{quoted(word)} does not belong there; say: {USAGE}")
        given[name] = value
    return given
