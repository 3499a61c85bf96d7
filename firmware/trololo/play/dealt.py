"""What the modes have in common when the box deals."""

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar, cast

from trololo.controls import Key
from trololo.engine.bot import Bot
from trololo.engine.game import Game
from trololo.engine.moves import CHANCE
from trololo.engine.views import Event, View
from trololo.play.about import About
from trololo.play.scene import SINKS_IN, GameScene
from trololo.settings import Settings
from trololo.stage import sounds
from trololo.stage.absence import gather
from trololo.stage.beats import Beat, Part, Telling, look
from trololo.stage.dialogs import Action, choose_seat, count_down
from trololo.stage.preferences import deal_pace_action
from trololo.stage.races import VOID, Contest, Finish, show_timed
from trololo.stage.sounds import Rhythm
from trololo.stage.stage import Stage
from trololo.stage.store import News, SavedGame
from trololo.units import SECOND
from trololo.views.blocks import Cards, faces
from trololo.views.game_pictures import Hand
from trololo.views.pictures import Access, Countdown, Item, Message, Picture, Text, say
from trololo.views.questions import Draft, Question
from trololo.views.screen import Standing

V = TypeVar("V", bound=View)
COUNTDOWN = 0.6
NOTICE = 3.0


@dataclass(frozen=True)
class Race:
    """After a countdown every screen shows `picture`, and the first to press makes `move`."""

    picture: Picture
    move: str


class DealtScene(GameScene[Game[V]], Generic[V]):
    """Pictures are made from views alone: `public`, or for a secret one `view(player)`."""

    patience = 60 * SECOND  # people hold their buttons to read their cards

    def __init__(self, stage: Stage, mode: About, saved: SavedGame) -> None:
        self._drafts: dict[int, Draft] = {}
        self._public: tuple[tuple[Game[V], int], V] | None = None
        self._called: int | None = None
        """The seat whose turn the voice last announced."""
        super().__init__(stage, mode, saved)

    # What a mode supplies.

    @abstractmethod
    def question(self, view: V, seat: int, so_far: Draft) -> Question:
        """What to ask the person at `seat`. Each offer's value is a move, or a `draft` of one."""

    def beats(self, event: Event, later: tuple[Event, ...]) -> Iterable[Part]:
        """How an event is told. The views are already those after the `later` ones of its move."""
        return ()

    def hand(self, player: int) -> Picture | None:
        """The panel's secret picture of a player's cards. By default, those of `view.hand`."""
        cards = getattr(self.view(player), "hand", None)
        secret = self.seat(player)
        return (
            None
            if cards is None
            else Hand(say("hand.yours"), cards, self.mode.title, secret=secret)
        )

    def race(self, view: V) -> Race | None:
        """The race that decides the next move, if one does. All who may move take part."""
        return None

    def is_race_next(self, view: V) -> bool:
        """No undo takes back a move that a race decided. A mode that runs its own says when."""
        return self.race(view) is not None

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
        suspense: bool = False,
        private: Iterable[Picture] = (),
    ) -> Beat:
        """A beat that lasts `seconds` at the usual pace, and lights these players.

        `once` is for cards that must be remembered. With `suspense`, screens keep the hands and
        counts from before the move. Each `private` picture goes to its owner's phone alone.
        """
        seconds *= self.stage.settings.deal_pace / Settings.deal_pace
        beat = Beat(picture, seconds, self.seats(players), cue, news, SINKS_IN * once, once)
        return replace(beat, standing=None if suspense else self.settled, private=tuple(private))

    def looks(self) -> Iterator[Beat]:
        """Everybody who plays on the panel looks at their hand. Phones show theirs all the time."""
        for seat in self.people:
            yield Beat(self.hand(self.player(seat)), standing=self.settled, panel_only=True)

    @property
    def bots(self) -> dict[int, Bot[Any]]:
        """The bot of each player that a bot is playing now, stand-ins included."""
        seats = {*self.setup.bots, *self.absent}
        return {
            player: bot for player, bot in self._every_bot.items() if self.seat(player) in seats
        }

    def reactions(self, since: int) -> dict[int, int]:
        """When each bot will press in a race that began at `since`, by seat."""
        times = {self.seat(one): bot.react(self.view(one)) for one, bot in self.bots.items()}
        return {seat: since + time for seat, time in times.items() if time is not None}

    def call_turn(self) -> None:
        """Tell a person that their turn has come. A bot needs no telling."""
        if (seat := self.turn) != self._called:
            self._called = seat
            if seat is not None and self.player(seat) not in self.bots:
                self.stage.speak(say("voice.turn", seat=seat))

    # What the table calls.

    def new_game(self) -> Game[V]:
        setup = self.setup
        self._every_bot: dict[int, Bot[Any]] = {
            self.player(seat): self.mode.bot(setup.level, self.bot_rng)
            for seat in (*setup.bots, *sorted(self.absent))
        }
        self._move_count = self._raced = 0
        """How many moves there have been, and the number of the last that a race decided."""
        self._race_is_next = False
        self._revealing: list[tuple[int, bool]] = []
        """Each move that showed a person a hidden card: its number, and whether all saw that."""
        return cast("Game[V]", self.mode.game(len(setup.seats), setup.first, setup.options))

    def moved(self, game: Game[V]) -> None:
        self._move_count += 1
        for player, bot in self._every_bot.items():
            bot.see(game.view(player))
        for event in game.last:
            public = event.seen_by(None)
            seen = any(event.seen_by(self.player(seat)) != public for seat in self.people)
            if event.reveals and (seen or event == public):
                self._revealing.append((self._move_count, event == public))
        if self._race_is_next:
            self._raced = self._move_count
        self._public = (game, self._move_count), game.view(None)
        self._race_is_next = self.is_race_next(self._public[1])

    async def go_on_without(self, seats: Collection[int]) -> None:
        """The stand-ins watch the game again from its start, to know what their players know."""
        await super().go_on_without(seats)
        self._drafts.clear()
        await self.session.replay()

    def bars_undo(self, count: int) -> Text | None:
        """A secret of the last move that its owner has yet to look at is still hidden."""
        if self._raced > self._move_count - count:
            return say("game.was_raced")
        unseen = self._move_count if self.told and not self.told.gave_away else None
        shown = [move for move, to_all in self._revealing if to_all or move != unseen]
        return say("game.was_seen") if shown and shown[-1] > self._move_count - count else None

    def lay_table(self) -> Standing:
        if not self.session.moves and CHANCE in self.game.actors:
            return Standing()  # nothing has been dealt
        hands = {seat: getattr(self.view(self.player(seat)), "hand", None) for seat in self.people}
        shown = {seat: (Cards(faces(cards), "hand"),) for seat, cards in hands.items() if cards}
        return replace(super().lay_table(), hands=shown)

    @property
    def turn(self) -> int | None:
        return self.seat(self.public.turn) if self.mode.starts else None

    def view_of(self, seat: int | None) -> V:
        return self.game.view(seat and self.player(seat))

    def story(self) -> Iterable[Part]:
        events = self.public.last
        for count, event in enumerate(events, 1):
            yield from self.beats(event, events[count:])

    def narrate(self, parts: Iterable[Part], before: Standing | None = None) -> None:
        self._drafts.clear()
        super().narrate(parts, before)

    async def take_turn(self) -> None:
        """People go before bots, so that after an undo no bot's card is known already."""
        if CHANCE in self.game.actors:
            self.make_chance()
            await self.stage.step(self.stage.now)  # one step of the loop to deal, another to draw
            return
        players = [actor for actor in self.game.actors if isinstance(actor, int)]
        if race := self.race(self.public):
            await self._hold_race(race, players)
            return
        self.call_turn()
        if people := [player for player in players if player not in self.bots]:
            questions = [*map(self._question, people)]
            if answer := await self.stage.ask(*questions):
                self._take(self.player(answer.seat or 0), answer.value)
            else:
                self._take(people[0], questions[0].choices[0].value)
        else:
            self.make(players[0], self.bots[players[0]].choose(self.view(players[0])))
            await self.stage.step(self.stage.now)

    async def _hold_race(self, race: Race, players: list[int]) -> None:
        """The earliest press makes the race's move. Those who tie race again."""
        stage, racers = self.stage, self.seats(players)
        while True:
            await gather(stage)
            await count_down(stage, lambda n: Countdown(say("menu.number", n=n)), COUNTDOWN)
            since = await show_timed(stage, race.picture)
            stage.beep(sounds.CARD)
            bots = {seat: at for seat, at in self.reactions(since).items() if seat in racers}
            if not bots and all(self.player(seat) in self.bots for seat in racers):
                bots = {self.bot_rng.choice(racers): since + SECOND}  # or nobody would ever press
            contest = Contest(stage, racers, since, bots)
            await contest.opens(None)
            finish = await contest.close_on_first()
            photo = contest.photo_finish(finish)
            if not finish.void and len(first := finish.order[0]) == 1:
                stage.publish(*self.verdict_news((), "first", 0, finish))
                self.make(self.player(first[0]), race.move)
                self.told.begin_with(photo)
                return
            racers = racers if finish.void else finish.order[0]
            await Telling(stage, [*photo, self.undecided(finish, racers)]).tell()

    def undecided(self, finish: Finish, racers: tuple[int, ...]) -> Beat:
        """Tells why a race is run again."""
        if finish.void:
            notice, news = Message(say("game.void"), say("game.lost"), "warning"), VOID
        else:
            notice = Message(say("game.tie"), say("game.race_again", seats=racers))
            news = self.verdict_news((), "tie", 0, finish)
        return self.beat(notice, NOTICE, map(self.player, racers), sounds.ALERT, news)

    def more_actions(self) -> list[Action]:
        actions = [deal_pace_action(self.stage)]
        if any(self.hand(self.player(seat)) for seat in self.people):
            item = Item(say("game.my_cards"), art="look", access=Access.BOX)
            actions.append((item, self._show_hand))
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
