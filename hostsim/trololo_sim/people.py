"""Simulated people. They read the open question, think as a mode's bot does, and press the pins."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from trololo.box import Box
from trololo.controls import Button, Key
from trololo.engine.bot import Bot
from trololo.engine.game import Game
from trololo.fronts.panel.display import Showing
from trololo.fronts.panel.facing import Facing
from trololo.menus.seating import WAYS
from trololo.people.cast import Way
from trololo.play.mode import Mode
from trololo.play.scene import GameScene
from trololo.stage.dialogs import offer_of
from trololo.units import MS, SECOND
from trololo.views.pictures import Item, say
from trololo.views.questions import MORE, Held, Offer, Question, Stake
from trololo_sim.fingers import Fingers

SECOND_LOOK = 2 * SECOND
"""If the panel has not changed by now, they try again."""
LEVEL = 2
HUNCH = 0.15
"""With paper cards, how often they give another answer than the first."""
PAPER_SLAPS = 0.2


class People:
    """They find their way from the main menu to the end of a game, and call for a rematch."""

    def __init__(
        self, box: Box, fingers: Fingers, mode: Mode, way: Way, seats: Sequence[int], rng: Random
    ) -> None:
        self._box, self._fingers, self._seats, self._rng = box, fingers, seats, rng
        items = Item(say("menu.play")), Item(mode.title), WAYS[way], Item(say("seating.no_bots"))
        self._wishes = {offer_of(item).value for item in items} | {f"join {one}" for one in seats}
        self._frames = 0
        self._race: object = None
        self._minds: _Minds | None = None
        self._wanted: tuple[Facing, Offer | None] | None = None
        box.viewers.append(self._look)

    def _look(self, showing: Showing, at: int) -> None:
        self._frames += 1
        self._fingers.later(at + MS, self._race_if_open)
        self._think(at + self._rng.randint(450 * MS, 800 * MS))

    def _think(self, at: int) -> None:
        frames = self._frames

        def act() -> None:
            if frames == self._frames:
                self._race_if_open()
                self._act()
                self._think(at + SECOND_LOOK)

        self._fingers.later(at, act)

    def _act(self) -> None:
        """Press one button, or none."""
        facing, looking = self._box.panel_front.facing, self._box.panel_front.looking
        if not (looking and looking.key):
            self._fingers.let_go()
        if looking and not looking.key:
            self._fingers.hold(looking.seat)
        if facing is None or facing.since is None or self._box.stage.race:
            return
        if facing.question.seconds and len(facing.question.choices) == 1:
            return  # it passes by itself
        if self._wanted is None or self._wanted[0] is not facing or not self._wanted[1]:
            self._wanted = facing, self._choose(facing.question)
        if (offer := self._wanted[1]) is None:
            return
        if offer in facing.stops:
            ahead = (facing.stops.index(offer) - facing.cursor) % len(facing.stops)
            way = Key.RIGHT if 2 * ahead <= len(facing.stops) else Key.LEFT
            self._fingers.press(way if ahead else Key.CENTRE)
        else:
            self._use(offer.buttons[0])

    def _use(self, button: Button | Held) -> None:
        if isinstance(button, Held):
            self._fingers.press(button.button, lasts=SECOND)
        else:
            self._fingers.press(button)

    def _choose(self, question: Question) -> Offer | None:
        offers, scene = question.choices, self._box.stage.game
        if scene is None or not any(offer.stake in (Stake.MOVE, Stake.EDIT) for offer in offers):
            return next((offer for offer in offers if offer.value in self._wishes), offers[0])
        if minds := self._minds_for(scene):
            value = minds.towards(question, (offer.value for offer in offers))
            return next(offer for offer in offers if offer.value == value)
        return self._rng.choice(offers) if self._rng.random() < HUNCH else offers[0]

    def _race_if_open(self) -> None:
        race, scene = self._box.stage.race, self._box.stage.game
        if race is None or race is self._race or scene is None:
            return
        self._race, minds = race, self._minds_for(scene)
        # The box cannot see paper cards, so the table agrees at random that there is a match.
        asked = self._box.stage.questions.open
        matched = not asked or self._rng.random() < PAPER_SLAPS
        for seat in race.seats:
            time = minds.react(seat) if minds else self._rng.randint(400, 900) * MS * matched
            if time:
                self._slap(seat, race.since + time)
        if not (minds or matched):
            self._fingers.press(Key.CENTRE, race.since + SECOND)

    def _slap(self, seat: int, at: int) -> None:
        if seat in self._seats:
            self._fingers.press(seat, at)

    def _minds_for(self, scene: GameScene[Any]) -> "_Minds | None":
        if scene.setup.way == "paper":
            return None
        if self._minds is None or self._minds.scene is not scene:
            self._minds = _Minds(scene, self._rng)
        return self._minds


class _Minds:
    """A bot for each person, shown that person's view of every move."""

    def __init__(self, scene: GameScene[Any], rng: Random) -> None:
        self.scene, setup = scene, scene.setup
        self._game: Game[Any] = scene.mode.game(len(setup.seats), setup.first, setup.options)
        self._bots: dict[int, Bot[Any]] = {
            scene.player(seat): scene.mode.bot(LEVEL, rng) for seat in scene.people
        }
        self._followed = 0
        self._plans: dict[int, str] = {}

    def react(self, seat: int) -> int | None:
        self._follow()
        bot = self._bots.get(player := self.scene.player(seat))
        return bot.react(self._game.view(player)) if bot else None

    def towards(self, question: Question, values: Iterable[str]) -> str:
        """The answer that is, or leads on to, the move that this person has in mind."""
        self._follow()
        player = self.scene.player(question.seats[0])
        if player not in self._plans:
            view = self._game.view(player)
            self._plans[player] = self._bots[player].choose(view) if view.moves else ""
        move = self._plans[player]

        def nearness(value: str) -> tuple[bool, int, bool]:
            start, more, _ = value.partition(MORE)
            shared = sum(move.startswith(start[:end]) for end in range(1, len(start) + 1))
            return value == move, shared, bool(more) and 0 < shared == len(start)

        return max(values, key=nearness)

    def _follow(self) -> None:
        for move in self.scene.session.moves[self._followed :]:
            self._game.apply(*move)
            self._followed += 1
            self._plans.clear()
            for player, bot in self._bots.items():
                bot.see(self._game.view(player))
