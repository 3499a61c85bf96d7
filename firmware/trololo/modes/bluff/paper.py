"""Пепе, я не вру! with paper cards: the deal, the rules at a glance and the winner."""

from trololo.modekit import Actor, CompanionGame, Onlooker, Text, deck_of, say
from trololo.modes.bluff.rules import hand_size


class PaperBluff(CompanionGame):
    """The table's one entry, `won P`, names the winner."""

    def take(self, by: Actor, words: list[str]) -> bool:
        match words:
            case ["won", player]:
                self.winners = self.named([player])
                return True
        return False


class Scene(Onlooker[PaperBluff]):
    ending = "won"

    def new_game(self) -> PaperBluff:
        return PaperBluff(self.setup)

    def deal(self) -> list[Text]:
        options, players = self.setup.options, len(self.setup.seats)
        each = hand_size(options, players)
        spare = len(deck_of(options.copies)) - each * players
        return [say("bluff.paper.deal_spare" if spare else "bluff.paper.deal", n=each, spare=spare)]
