"""Доге, ко мне! with paper cards: the deal, the rules at a glance, the loser and the forfeit."""

from collections.abc import Iterable, Iterator

from trololo.modekit import (
    SINKS_IN,
    Actor,
    Beat,
    CompanionGame,
    Message,
    Onlooker,
    Text,
    say,
    sounds,
    who,
)
from trololo.modes.doge.rules import DOGE, SHORT_COPIES, deck_with_one_doge


class PaperDoge(CompanionGame):
    """The table's one entry, `lost P`, names who is left with the Doge."""

    @property
    def scores(self) -> Iterable[int]:
        return (int(player in self.losers) for player in self.players)

    def take(self, by: Actor, words: list[str]) -> bool:
        match words:
            case ["lost", player]:
                self.losers = self.named([player])
                self.winners = tuple(other for other in self.players if other not in self.losers)
                return True
        return False


class Scene(Onlooker[PaperDoge]):
    ending = "lost"

    def new_game(self) -> PaperDoge:
        return PaperDoge(self.setup)

    def deal(self) -> list[Text]:
        options = self.setup.options
        each, spare = divmod(len(deck_with_one_doge(options)), len(self.setup.seats))
        deal = say("doge.paper.deal_uneven", n=each) if spare else None
        deck = say("doge.paper.remove", n=options.copies - 1)
        if options.short:
            deck = say("doge.paper.pick_short", n=SHORT_COPIES)
        return [deck, deal or say("doge.paper.deal", n=each)]

    def story(self) -> Iterator[Beat]:
        for seat in self.seats(self.game.losers):
            forfeit = Message(who(seat), say("doge.forfeit"), DOGE)
            yield Beat(forfeit, None, (seat,), sounds.NO, least=SINKS_IN)
