"""What the modes have in common when the box deals."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Generic, TypeVar, cast

from trololo.controls import Key
from trololo.engine.bot import Bot
from trololo.engine.game import Game
from trololo.engine.moves import CHANCE
from trololo.engine.views import Event, View
from trololo.menus.settings import deal_pace_action
from trololo.play.saved import SavedGame
from trololo.play.scene import SINKS_IN, GameScene
from trololo.settings import Settings
from trololo.stage.beats import Beat, Part, look
from trololo.stage.dialogs import Action, choose_seat
from trololo.stage.questions import Draft, Question
from trololo.stage.requests import News
from trololo.stage.sounds import Rhythm
from trololo.stage.stage import Stage
from trololo.units import SECOND
from trololo.views.pictures import Item, Picture, say

V = TypeVar("V", bound=View)


class DealtScene(GameScene[Game[V]], Generic[V]):
    """Pictures are made from views alone: `public`, or for a secret one `view(player)`."""

    patience = 60 * SECOND  # people hold their buttons to read their cards

    def __init__(self, stage: Stage, saved: SavedGame) -> None:
        self._drafts: dict[int, Draft] = {}
        self._public: tuple[tuple[Game[V], int], V] | None = None
        self._called: int | None = None
        """The seat whose turn the voice last announced."""
        super().__init__(stage, saved)

    # What a mode supplies.

    @abstractmethod
    def question(self, view: V, seat: int, so_far: Draft) -> Question:
        """What to ask the person at `seat`. Each offer's value is a move, or a `draft` of one."""

    def beats(self, event: Event, later: tuple[Event, ...]) -> Iterable[Part]:
        """How an event is told. The views are already those after the `later` ones of its move."""
        return ()

    def hand(self, player: int) -> Picture | None:
        """The secret picture of what a player may know at any time, if there is any."""
        return None

    # What a mode calls.

    @property
    def public(self) -> V:
        """Made once a move, as a story asks for it at every beat."""
        position = self.game, len(self.session.moves)
        if self._public is None or self._public[0] != position:
            self._public = position, self.game.view(None)
        return self._public[1]

    def view(self, player: int) -> V:
        return self.game.view(player)

    def beat(
        self,
        picture: Picture,
        seconds: float,
        players: Iterable[int] = (),
        cue: Rhythm | None = None,
        news: tuple[News, ...] = (),
        *,
        once: bool = False,
    ) -> Beat:
        """It lasts `seconds` at the usual pace. `once` is for cards that must be remembered."""
        seconds *= self.stage.settings.deal_pace / Settings.deal_pace
        return Beat(picture, seconds, self.seats(players), cue, news, SINKS_IN * once, once)

    def call_turn(self) -> None:
        """Tell a person that their turn has come. A bot needs no telling."""
        if (seat := self.turn) != self._called:
            self._called = seat
            if seat is not None and seat in self.people:
                self.stage.speak(say("voice.turn", seat=seat))

    # What the table calls.

    def new_game(self) -> Game[V]:
        setup = self.setup
        self.bots: dict[int, Bot[Any]] = {
            self.player(seat): self.mode.bot(setup.level, self.wits) for seat in setup.bots
        }
        return cast("Game[V]", self.mode.game(len(setup.seats), setup.first, setup.options))

    def moved(self, game: Game[V]) -> None:
        for player, bot in self.bots.items():
            bot.see(game.view(player))

    @property
    def turn(self) -> int | None:
        return self.seat(self.public.turn) if self.mode.starts else None

    def view_of(self, seat: int | None) -> V:
        return self.game.view(seat and self.player(seat))

    def story(self) -> Iterable[Part]:
        events = self.public.last
        for count, event in enumerate(events, 1):
            yield from self.beats(event, events[count:])

    def narrate(self, parts: Iterable[Part]) -> None:
        self._drafts.clear()
        super().narrate(parts)

    async def take_turn(self) -> None:
        """People go before bots, so that after an undo no bot's card is known already."""
        players = [actor for actor in self.game.actors if isinstance(actor, int)]
        people = [player for player in players if player not in self.bots]
        if CHANCE not in self.game.actors:
            self.call_turn()
        if CHANCE in self.game.actors:
            self.make_chance()
        elif not people:
            self.make(players[0], self.bots[players[0]].choose(self.view(players[0])))
        elif answer := await self.stage.ask(*(questions := [*map(self._question, people)])):
            self._take(self.player(answer.seat or 0), answer.value)
        else:
            self._take(people[0], questions[0].offers[0].value)
        if not people:  # one step of the loop to deal or to think, and another to draw
            await self.stage.step(self.stage.now)

    def more_actions(self) -> list[Action]:
        actions = [deal_pace_action(self.stage)]
        if any(self.hand(self.player(seat)) for seat in self.people):
            actions.append((Item(say("game.my_cards"), art="eye", local=True), self._show_hand))
        return actions

    def _question(self, player: int) -> Question:
        so_far = self._drafts.get(player, Draft())
        return self.question(self.view(player), self.seat(player), so_far)

    def _take(self, player: int, value: str) -> None:
        if so_far := Draft.of(value):
            self._drafts[player] = so_far
        else:
            self.make(player, value)

    async def _show_hand(self) -> None:
        seat: int | None = self.people[0]
        if not self.stage.alone:
            seat = await choose_seat(self.stage, say("game.whose_cards"), self.people)
        if seat and (hand := self.hand(self.player(seat))):
            looking = look(hand)
            done = replace(looking.offers[0], buttons=(Key.CENTRE, Key.BACK))
            await self.stage.ask(replace(looking, offers=(done,)))
