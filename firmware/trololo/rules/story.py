"""A game told in English, with every card showing, for someone who reads a record."""

from trololo.engine.game import Game
from trololo.engine.prose import seats_of
from trololo.engine.views import Dealt, Reshuffled, Result, View
from trololo.fronts.panel.screen import Locale
from trololo.modes import catalogue
from trololo.views.wording import words

_COMMON = {Dealt: "The cards are laid out.", Reshuffled: "The discards are shuffled."}


def opening(game: Game[View]) -> str:
    options = "".join(f"; {name} = {value}" for name, value in game.options.to_json().items())
    title = words(catalogue()[game.mode].title, Locale("ru"))
    return f"Mode {game.mode} ({title}), {game.players} players, seat {game.first} first{options}."


def sentences(game: Game[View]) -> list[str]:
    """What the last move did. A move such as `roll` is told with the one that completes it."""
    tell = catalogue()[game.mode].story
    told = [_COMMON.get(type(event)) or tell(event) for event in game.last]
    return [sentence for sentence in told if sentence]


def ending(result: Result) -> str:
    scores = ", ".join(f"seat {seat}: {score}" for seat, score in enumerate(result.scores, 1))
    if not result.over:
        return f"The game is not finished. Scores so far: {scores}."
    losers = f" Lost by {seats_of(result.losers)}." if result.losers else ""
    return f"Won by {seats_of(result.winners)}.{losers} Scores: {scores}."
