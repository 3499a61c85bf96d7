"""Мемория when the box deals: it holds the rows, and shows a card only as it is drawn."""

from collections.abc import Iterator
from dataclasses import replace

from trololo.modekit import (
    UNKNOWN,
    Beat,
    DealtScene,
    Die,
    Draft,
    Event,
    Game,
    Lesson,
    Lineup,
    Message,
    Move,
    Practice,
    Question,
    Reshuffled,
    Standing,
    Text,
    blocks,
    say,
    sounds,
    tumble,
    who,
)
from trololo.modes.memoria.choices import LAST_CHANCE, Choices, face_down, face_up
from trololo.modes.memoria.rules import (
    Lengthened,
    MemoriaView,
    NewRole,
    Revealed,
    RoleDrawn,
    Rolled,
    RowDealt,
    Swapped,
    Traded,
)
from trololo.modes.memoria.screens import DieAction, Row, Side, Trade

ACTION = 1.3
DONE = 1.2
TRADE = 2.4
REVEAL = 4.0
ROLES = 5.0
TO_LEARN = 1.0
"""Cards that are shown only once stay up for a second each, so a stray press cannot hide them."""


class Scene(DealtScene[MemoriaView]):
    def new_game(self) -> Game[MemoriaView]:
        self._places: dict[int, int] = {}
        """Most drawn cards are useless and go where the last one went, as the whole table saw."""
        return super().new_game()

    def moved(self, game: Game[MemoriaView]) -> None:
        super().moved(game)
        for event in game.last:
            match event:
                case Swapped(player, (place, *_)) | Traded(player, _, place):
                    self._places[player] = place

    def entry(self, move: Move) -> Text | None:
        """A turn passes by itself, so Undo goes back to the choice before that."""
        if move.text != "pass" and (seat := self.person_behind(move)):
            return say(f"memoria.undo_{move.verb}", seat=seat)
        return None

    def counts(self) -> Lineup:
        """The score would tell how many cards match, so Counts shows the roles."""
        return Lineup(say("memoria.roles"), self.public.roles, self.setup.seats)

    def lay_table(self) -> Standing:
        view, seats = self.public, self.setup.seats
        if not view.roles:
            return Standing()
        roles = dict(zip(seats, view.roles, strict=True))
        sizes = dict(zip(seats, view.sizes, strict=True))
        waiting = (blocks.Cards(blocks.numbered(UNKNOWN * view.sizes[view.turn - 1])),)
        goals = {
            seat: (
                blocks.Cards(
                    (blocks.Card(roles[seat]),), "strip", say("memoria.goal", card=roles[seat])
                ),
            )
            for seat in self.people
        }
        return Standing(roles=roles, cards=sizes, waiting=waiting, hands=goals)

    def question(self, view: MemoriaView, seat: int, so_far: Draft) -> Question:
        choices = Choices(view, self.setup.seats, so_far, self._places.get(view.turn, 1))
        if "roll" in view.moves:
            return choices.go_on_or_reveal("roll", choices.row("turn"))
        if "pass" in view.moves:
            seconds = None if self.stage.is_off_panel(seat) else LAST_CHANCE
            return choices.go_on_or_reveal("pass", self._done(view.turn), seconds)
        return choices.swap() if view.drawn else choices.trade()

    def beats(self, event: Event, later: tuple[Event, ...]) -> Iterator[Beat]:
        match event:
            case RowDealt(player):
                yield from self._secret(player, later)
            case RoleDrawn(player, role):
                yield Beat(news=self.card_news(role, player))
                if not later:
                    yield self.beat(self.counts(), ROLES, once=True)
            case Rolled(player, die, action):
                seat = self.seat(player)
                yield from tumble(
                    Die(die, caption=say("die.by", seat=seat)), self.setup.seats, aloud=False
                )
                yield self.beat(DieAction(die, action, seat), ACTION, [player], suspense=True)
            case Reshuffled():
                yield self.beat(Message(say("memoria.reshuffled"), art="deck"), 1.2)
            case NewRole(player, role, old):
                what = say("memoria.same_role" if role == old else "memoria.role_now", card=role)
                picture = Message(who(self.seat(player)), what, role)
                yield self.beat(picture, 2.0, [player], news=self.card_news(role, player))
            case Swapped(player) if player in self.bots:
                yield self.beat(self._done(player), DONE, [player], sounds.YES)
            case Traded(player, _, place, other, other_place):
                yield from self._secret(player, later)
                trade = Trade(self._side(player, place), self._side(other, other_place))
                theirs = replace(trade, secret=self.seat(other))
                yield self.beat(trade, TRADE, [player, other], sounds.YES, private=[theirs])
            case Revealed(player, cards, won):
                row = self._row(player, say("memoria.complete" if won else "memoria.failed"))
                wrong = tuple(at for at, card in enumerate(cards, 1) if card != row.role)
                row, cue = (
                    replace(row, cards=cards, marked=wrong, failed=not won),
                    sounds.YES if won else sounds.NO,
                )
                yield self.beat(
                    row,
                    REVEAL,
                    [player],
                    cue,
                    self.card_news(cards, player),
                    once=True,
                    suspense=True,
                )
            case Lengthened(player):
                yield from self._secret(player, later)
                size = self.public.sizes[player - 1]
                row = self._row(player, say("memoria.longer", n=size))
                yield self.beat(replace(row, marked=(size,)), 2.0, [player])

    def _row(self, player: int, caption: Text) -> Row:
        return face_down(self.public, self.setup.seats, player, caption)

    def _done(self, player: int) -> Row:
        """What the roll came to, as all may see it."""
        match self.public.last[-1]:
            case Swapped(places=places):
                caption = say("memoria.swapped_two" if places[1:] else "memoria.swapped", n=places)
                return replace(self._row(player, caption), marked=places)
            case Traded(place=place):
                return replace(self._row(player, say("memoria.traded")), marked=(place,))
        return self._row(player, say("memoria.role_is", card=self.public.roles[player - 1]))

    def _side(self, player: int, place: int) -> Side:
        return Side(self.seat(player), self.public.sizes[player - 1], place)

    def _secret(self, player: int, later: tuple[Event, ...]) -> Iterator[Beat]:
        """The event that comes before `later`, as its owner sees it."""
        if player in self.bots:
            return
        row, cards = self._row(player, say("memoria.remember_card")), ""
        match self.view(player).last[-1 - len(later)]:
            case RowDealt(cards=cards):
                row = Row(row.seat, None, cards, say("memoria.remember_row"))
            case Traded(cards=cards, place=place):
                row = face_up(row, place, cards)
            case Lengthened(cards=cards):
                row = face_up(row, len(row.cards), cards)
        yield Beat(replace(row, secret=row.seat), least=TO_LEARN * len(cards), once=True)


async def _practise(table: Practice) -> None:
    """The practice round: one card is missing from the learner's row, and the die brings it."""
    await table.says("row", "look")
    await table.stack("DPD", "TZU", then="DZD")
    await table.says("role", "D")
    await table.says("roll")
    await table.waits_for("roll", "roll", "roll")
    await table.chance("die 2")
    await table.says("swap", "D")
    await table.waits_for("swap 2", "swap", "swap 2")
    await table.says("reveal", "hand")
    await table.waits_for("reveal", "reveal", "reveal")
    await table.says("goal", "trophy")


LESSON = Lesson(_practise)
