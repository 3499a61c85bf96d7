"""Мемория when the box deals: it holds the rows, and shows a card only as it is drawn."""

from collections.abc import Iterator
from dataclasses import replace

from trololo.engine.game import Game
from trololo.engine.moves import Move, verb_of
from trololo.engine.views import Event, Reshuffled
from trololo.modes.memoria.choices import Choices, face_down, face_up
from trololo.modes.memoria.pictures import DieAction, Row, Side, Trade
from trololo.modes.memoria.rules import (
    Drew,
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
from trololo.play.dealt import DealtScene
from trololo.play.die import tumble
from trololo.stage import sounds
from trololo.stage.beats import Beat
from trololo.stage.questions import Draft, Question
from trololo.views.game_pictures import Die, Lineup
from trololo.views.pictures import Message, Text, say

ACTION = 1.3
DONE = 1.6
TRADE = 3.0
REVEAL = 4.0
ROLES = 5.0
TO_LEARN = 1.0
"""Seconds for each card of a secret, in which no stray press takes it away."""


class Scene(DealtScene[MemoriaView]):
    _seen = _shown = 0
    """The moves that no undo may take back: as of the move before the last, and of the last."""

    def new_game(self) -> Game[MemoriaView]:
        self._moves = self._rolled = 0
        self._places: dict[int, int] = {}
        """Most drawn cards are useless and go where the last one went, as the whole table saw."""
        return super().new_game()

    def moved(self, game: Game[MemoriaView]) -> None:
        super().moved(game)
        self._seen = self._shown
        self._moves += 1
        for event in game.last:
            match event:
                case Rolled():
                    self._rolled = self._moves - 1
                case Swapped(player, (place, *_)) | Traded(player, _, place):
                    self._places[player] = place
            match event:
                # The same roll brings one card to the same hand, so that roll can be taken back.
                case Drew(player, cards) if player not in self.bots and len(cards) == 1:
                    self._seen = self._shown = max(self._shown, self._rolled - 1)
                case Drew(player) if player not in self.bots:
                    self._seen = self._shown = max(self._shown, self._moves)
                case Traded(player) | Lengthened(player) if player not in self.bots:
                    self._shown = max(self._shown, self._moves)
                case Revealed():
                    self._shown = max(self._shown, self._moves)

    def bars_undo(self, count: int) -> Text | None:
        """Or one could trade, look and undo until every card at the table was known."""
        floor = self._seen if self.told and not self.told.gave_away else self._shown
        if len(self.session.moves) - count < floor:
            return say("memoria.was_seen")
        self._shown = floor
        return None

    def entry(self, move: Move) -> Text | None:
        """A turn passes by itself, so Undo goes back to the choice before that."""
        if move.text != "pass" and (seat := self.person_behind(move)):
            return say(f"memoria.undo_{verb_of(move)}", seat=seat)
        return None

    def counts(self) -> Lineup:
        """The score would tell how many cards match, so Counts shows the roles."""
        return Lineup(say("memoria.roles"), self.public.roles, self.setup.seats)

    def question(self, view: MemoriaView, seat: int, so_far: Draft) -> Question:
        choices = Choices(view, self.setup.seats, so_far, self._places.get(view.turn, 1))
        if "roll" in view.moves:
            return choices.go_on_or_reveal("roll", choices.row("turn"))
        if "pass" in view.moves:
            return choices.go_on_or_reveal("pass", self._done(view.turn))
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
                    Die(die, caption=say("menu.who", seat=seat)), self.setup.seats, aloud=False
                )
                yield self.beat(DieAction(die, action, seat), ACTION, [player])
            case Reshuffled():
                yield self.beat(Message(say("memoria.reshuffled"), art="deck"), 1.2)
            case NewRole(player, role, old):
                what = say("memoria.same_role" if role == old else "memoria.role_now", card=role)
                picture = Message(say("menu.who", seat=self.seat(player)), what, role)
                yield self.beat(picture, 2.0, [player], news=self.card_news(role, player))
            case Swapped(player) if player in self.bots:
                yield self.beat(self._done(player), DONE, [player], sounds.YES)
            case Traded(player, _, place, other, other_place):
                yield from self._secret(player, later)
                trade = Trade(self._side(player, place), self._side(other, other_place))
                yield self.beat(trade, TRADE, [player, other], sounds.YES)
            case Revealed(player, cards, won):
                row = self._row(player, say("memoria.complete" if won else "memoria.failed"))
                wrong = tuple(at for at, card in enumerate(cards, 1) if card != row.role)
                row, cue = replace(row, cards=cards, marked=wrong), sounds.YES if won else sounds.NO
                yield self.beat(
                    row, REVEAL, [player], cue, self.card_news(cards, player), once=True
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
        yield Beat(replace(row, secret=row.seat), least=TO_LEARN * len(cards))
