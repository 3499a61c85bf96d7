"""Мемопсиходел with paper cards: the box rolls, walks the token and keeps count."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from random import Random

from trololo.modekit import (
    CARDS,
    DIE,
    SECOND,
    Actor,
    Beat,
    Companion,
    CompanionGame,
    Counts,
    Key,
    Move,
    Offer,
    Picture,
    Question,
    Setup,
    Standing,
    Text,
    Verdict,
    leaders,
    say,
    sounds,
    who,
)
from trololo.modes.psychedelic.rules import PILES, deck_size, walk
from trololo.modes.psychedelic.screens import Piles, board, outcome, roll_and_walk


class Due(Enum):
    ROW = auto()
    START = auto()
    DIE = auto()
    RECALL = auto()
    CARD = auto()
    """The pile is bare, so the player only adds a card to it."""


class PaperPsychedelic(CompanionGame):
    """Chance enters the row as `shuffle UPDZT`, and each `die N`. A player's `roll` starts play.

    They enter `right` for a true recall and a card added, `wrong` to take the hidden cards, and
    `added` for a card put on a bare pile.
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.due = Due.ROW
        self.row = ""
        self.token = self.die = 0
        self.deck = deck_size(setup.options, len(self.players))
        self.forgotten = 0
        """The cards that the player in turn has just had to take."""
        self._piles = [0] * PILES
        self._taken = dict.fromkeys(self.players, 0)

    @property
    def scores(self) -> Iterable[int]:
        return self._taken.values()

    def chance(self, rng: Random) -> str:
        if self.due is Due.ROW:
            return f"shuffle {''.join(rng.sample(CARDS, PILES))}"
        return super().chance(rng)

    def take(self, by: Actor, words: list[str]) -> bool:
        match self.due, words:
            case Due.ROW, ["shuffle", row] if sorted(row) == sorted(CARDS):
                self.row, self.due = row, Due.START
            case Due.DIE, ["die", face] if int(face) in DIE:
                self.die = int(face)
                self.token = walk(self.token, self.die)
                self.due = Due.RECALL if self._piles[self.token] else Due.CARD
            case _ if by != self.turn:
                return False
            case Due.START, ["roll"]:
                self.due = Due.DIE
            case Due.RECALL, ["wrong"]:
                self.forgotten, self._piles[self.token] = self._piles[self.token], 0
                self._taken[self.turn] += self.forgotten
                self.due = Due.CARD
            case (Due.RECALL, ["right"]) | (Due.CARD, ["added"]):
                self._add_a_card()
            case _:
                return False
        return True

    def _add_a_card(self) -> None:
        self._piles[self.token] += 1
        self.deck -= 1
        self.forgotten = 0
        self.turn, self.due = self.left_of(self.turn), Due.DIE
        if not self.deck:
            last = sum(self.scores) + 1  # whoever is away has taken few cards by not playing
            taken = (last if one in self.away else cards for one, cards in self._taken.items())
            self.winners = leaders(taken, best=min)

    def skip_turn(self) -> None:
        super().skip_turn()
        if self.due in (Due.RECALL, Due.CARD):
            self.due, self.forgotten = Due.DIE, 0


ROLLS = "rolls"
"""The next player's own button, which also says that the recall was right."""
RECALLING = 2 * SECOND
"""Nobody names a pile and adds a card sooner, so an eager neighbour does not skip the turn."""


class Scene(Companion[PaperPsychedelic]):
    def new_game(self) -> PaperPsychedelic:
        return PaperPsychedelic(self.setup)

    def set_up(self) -> list[Text]:
        pages = "pick_short" if self.setup.options.short else "pick", "how", "answers"
        return [say(f"psychedelic.paper.{page}", n=self.game.deck) for page in pages]

    async def take_turn(self) -> None:
        game = self.game
        if game.due in (Due.ROW, Due.DIE):
            self.make_chance()
            return
        soonest = self.stage.now + RECALLING
        while (entry := await self.entered(self._question(self.seat(game.turn)))) == ROLLS:
            if self.stage.now >= soonest:
                break
        if entry:
            self.make(game.turn, "right" if entry == ROLLS else entry)

    def story(self) -> Iterator[Beat]:
        game, seat = self.game, self.seat(self.game.turn)
        match self.last_verb:
            case "die":
                start = walk(game.token, -game.die)
                before = Piles(who(seat), game.row, start, game.deck)
                yield from roll_and_walk(before, game.die, seat, self.setup.seats)
            case "right":
                yield Beat(cue=sounds.YES, news=self.verdict_news((), "right recall", 0))
            case "wrong":
                news = self.verdict_news((seat,), "wrong recall", game.forgotten)
                yield Beat(cue=sounds.NO, news=news)

    def entry(self, move: Move) -> Text | None:
        if move.text in ("right", "wrong") and isinstance(move.by, int):
            return say("psychedelic.undo", seat=self.seat(move.by))
        return super().entry(move)

    def counts(self) -> Picture:
        return Counts(say("psychedelic.paper.taken", n=self.game.deck), self.rows)

    def lay_table(self) -> Standing:
        laid = super().lay_table()
        return replace(laid, table=(board(self.game.row, self.game.token), *laid.table))

    def outcome(self) -> Picture:
        return outcome(self, self.game.result.scores)

    def _question(self, seat: int) -> Question:
        game = self.game
        picture: Picture
        hero, after = game.row[game.token], self.seat(game.left_of(game.turn))
        if game.due is Due.START:
            picture, hint = Piles(say("psychedelic.paper.lay"), game.row, game.token), "roll"
            offers = [Offer("roll", say("ask.roll"), buttons=(Key.CENTRE, seat))]
            line = say("psychedelic.say.lay", row=game.row, seat=seat)
        elif game.due is Due.RECALL:
            picture, hint = self._piles("psychedelic.paper.recall"), "recall"
            offers = [
                Offer("right", say("psychedelic.paper.was_right"), buttons=(Key.CENTRE,)),
                Offer("wrong", say("psychedelic.paper.was_wrong"), buttons=(seat,)),
            ]
            # Anybody's press stands in for a broken button, and then cannot be a roll as well.
            if not any(self.stage.troubles.is_broken(one, self.stage.now) for one in (seat, after)):
                offers.append(
                    Offer(ROLLS, say("psychedelic.paper.rolls", seat=after), None, (after,))
                )
            line = say("psychedelic.say.recall", card=hero, seat=seat)
        else:
            picture, hint = self._piles("psychedelic.paper.bare"), "added"
            offers = [Offer("added", say("psychedelic.paper.added"), buttons=(Key.CENTRE, after))]
            line = say("psychedelic.say.bare", card=hero, seat=seat)
            if game.forgotten:
                why = say("psychedelic.paper.forgot", card=hero)
                picture = Verdict((seat,), why, game.forgotten)
                takes = say("voice.takes", seats=(seat,), n=game.forgotten)
                line = say("psychedelic.say.forgot", takes=takes)
        picture = picture.with_hint(say(f"psychedelic.paper.hint_{hint}"))
        return self.asking(picture, offers, [seat], line)

    def _piles(self, key: str) -> Piles:
        game = self.game
        title = say(key, card=game.row[game.token])
        return Piles(title, game.row, game.token, game.deck, game.die, self.seat(game.turn))
