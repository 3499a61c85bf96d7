"""The box as the host of a game night: three questions, a programme of games, and a podium.

All that it knows is in `roster.night`, so it can be dropped at any `await` and started again.
"""

from dataclasses import replace
from functools import partial
from typing import Any

from trololo.menus.learn import learn
from trololo.menus.night.company import (
    ask_who_plays,
    keep,
    shown_name,
    spoken_name,
    tonight,
    with_arrivals,
    with_bots,
)
from trololo.menus.night.opening import (
    CHANGED,
    LEARN,
    MENU,
    START,
    SWAP,
    TO_THE_FINAL,
    WITHOUT,
    RollCall,
)
from trololo.menus.night.results import celebrate, facts_of, show_standings
from trololo.menus.playing import play_to_the_end
from trololo.menus.seating import WAYS, may_replace
from trololo.people import head_starts
from trololo.people.night import LENGTHS, Night, Round
from trololo.play.filing import file_game, saved_scene, start_game
from trololo.play.mode import GameStage
from trololo.play.night import programme
from trololo.play.scene import GameScene, Leave, Rematch, SeatAgain
from trololo.stage.dialogs import Action, act, choose, offer_of, read, watch
from trololo.stage.stage import Moved
from trololo.units import SECOND
from trololo.views.pictures import Item, Message, Text, say

TITLE = say("night.title")
FINISH = Item(say("night.finish"), art="flag")
USUAL_LENGTH = 30
WOOF = 3.0
LONGEST_BREAK = 120 * SECOND
"""A longer wait between two games is a break for tea, which does not shorten the night."""


def night_action(stage: GameStage) -> Action:
    return Item(TITLE, art="trophy"), partial(_open, stage)


def continue_action(stage: GameStage) -> Action | None:
    """To go on with the night, unless some other game has been started since."""
    night, saved = stage.roster.night, stage.store.saved
    if night is None or (saved and not night.owns(saved.setup)):
        return None
    return Item(say("menu.continue"), TITLE, "play"), lambda: Host(stage).run()


async def _open(stage: GameStage) -> None:
    if stage.roster.night:
        so_far = say("night.so_far", n=len(tonight(stage).played))
        go_on = Item(say("menu.continue"), so_far, "play")
        items = [go_on, Item(say("night.new"), say("night.new_more"), "warning")]
        if (chosen := await choose(stage, TITLE, items)) is None:
            return
        if chosen == 0:
            # A saved game that is not the night's own will end when the night starts one.
            if continue_action(stage) or await may_replace(stage):
                await Host(stage).run(in_the_menu=True)
            return
    if night := await _ask_about(stage):
        if left := await saved_scene(stage):
            file_game(stage, left)
        keep(stage, night)
        await Host(stage).run()


async def _ask_about(stage: GameStage) -> Night | None:
    """Going back from a later question returns to who is playing. Bots hold no paper cards."""
    night: Night | None = Night("deals", USUAL_LENGTH)
    saved = stage.store.saved
    warning, art = (
        (say("seating.ends_saved"), "warning") if saved and saved.moves else (None, "clock")
    )
    lengths = [Item(say("night.minutes", n=minutes), warning, art) for minutes in LENGTHS]
    while night and (night := await ask_who_plays(stage, night)):
        way: int | None = 0
        if night.people[1:]:
            stage.speak(say("night.say.cards"))
            way = await choose(stage, say("night.cards"), list(WAYS.values()))
        if way is not None:
            stage.speak(say("night.say.how_long"))
            at = await choose(stage, say("night.how_long"), lengths, LENGTHS.index(USUAL_LENGTH))
            if at is not None:
                return replace(night, way=list(WAYS)[way], minutes=LENGTHS[at])
    return None


class Host:
    def __init__(self, stage: GameStage) -> None:
        self._stage = stage
        self._since = stage.now
        """The time before this has been counted towards the night's length."""
        self._refused: list[int] = []
        """The modes that were swapped away since the last game."""
        self._call: RollCall | None = None

    async def run(self, in_the_menu: bool = False) -> None:
        """Host the night until it ends, or people leave for the main menu."""
        stage = self._stage
        try:
            if in_the_menu and not tonight(stage).over:
                await self._menu()
            while not tonight(stage).over:
                scene = await self._unfinished_game() or await self._open_game()
                if scene:
                    await self._play(scene)
        except Leave:
            return
        if tonight(stage).played and tonight(stage).ranked:
            await celebrate(stage)
        keep(stage, None)

    async def _unfinished_game(self) -> GameScene[Any] | None:
        stage = self._stage
        if (saved := stage.store.saved) and tonight(stage).owns(saved.setup):
            return await saved_scene(stage)
        return None

    async def _open_game(self) -> GameScene[Any] | None:
        """The next game once all are ready, or None after anything else has been dealt with."""
        stage = self._stage
        night = with_bots(stage, with_arrivals(stage, tonight(stage)))
        if not night.people:
            if (company := await ask_who_plays(stage, night)) is None:
                raise Leave
            keep(stage, company)
            return None
        game = night.next
        mode = stage.modes.get(game.mode) if game else None
        if not (game and mode and programme.suits(night, mode)):
            game = programme.next_round(night, stage.modes, stage.chance)
        keep(stage, replace(night, next=replace(game, players=(), backing=())))
        mode = stage.modes[game.mode]
        if self._call is None or self._call.mode is not mode:
            self._call = RollCall(stage, mode, self._call.newcomers if self._call else ())
            stage.announce("night", **facts_of(stage, tonight(stage)))

        value = await self._call.hold()
        if value == START:
            await self._call_the_dog()
            self._count_time(LONGEST_BREAK)
            if left := await saved_scene(stage):
                file_game(stage, left)
            setup, night = self._call.table()
            stage.keep(head_starts.for_children(replace(stage.roster, night=night), night.people))
            return await start_game(stage, setup)
        if value == MENU.value:
            await self._menu()
        elif value != CHANGED:
            jobs = {offer_of(item).value: job for item, job in self._actions()}
            await (self._learn() if value == LEARN.value else jobs[value]())
        return None

    async def _call_the_dog(self) -> None:
        stage, dog = self._stage, tonight(self._stage).dog
        if self._call and dog in self._call.players:
            stage.speak(say("night.say.forfeit", who=spoken_name(stage, dog)))
            await watch(stage, Message(shown_name(stage, dog), say("night.woof"), "D"), WOOF)

    async def _play(self, scene: GameScene[Any]) -> None:
        stage, self._call = self._stage, None
        try:
            await play_to_the_end(stage, scene)
        except Moved:
            stage.paused = scene
            return
        except (SeatAgain, Rematch):
            pass
        except Leave:
            if not scene.over:
                stage.paused = scene
                self._count_time()
                await self._menu()
                return
            scene.told.cut_short()
        self._count_time()
        over, self._refused = scene.over, []
        file_game(stage, scene)
        if over and not tonight(stage).over:
            stage.announce("night", **facts_of(stage, tonight(stage)))
            await show_standings(stage)

    def _count_time(self, most: int | None = None) -> None:
        stage, night = self._stage, tonight(self._stage)
        passed, self._since = stage.now - self._since, stage.now
        if night.next:
            seconds = night.next.seconds + round(min(passed, most or passed) / SECOND)
            keep(stage, replace(night, next=replace(night.next, seconds=seconds)))

    # The night's menu.

    async def _menu(self) -> None:
        """It starts on Go on, as people press the centre button to hurry things."""
        actions = self._actions()
        items = [item for item, _ in actions]
        start = 0 if self._call and self._call.late else len(items)
        chosen = await choose(self._stage, TITLE, items, start, back=say("game.go_on"))
        if chosen is not None:
            await act(self._stage, actions[chosen])

    def _actions(self) -> list[Action]:
        stage, call, night = self._stage, self._call, tonight(self._stage)
        actions: list[Action] = []
        if call and call.late:
            actions.append((WITHOUT, self._stop_waiting))
        if call and call.mode.lesson:
            actions.append((Item(say("learn.title"), say("learn.more"), "look"), self._learn))
        if not (night.next and night.next.is_final):
            actions += [(SWAP, self._swap), (TO_THE_FINAL, self._go_to_the_final)]
        if call and call.mode.pages:
            pages = call.mode.how_to_play(replace(stage.settings.rules, short=True))
            rules = partial(read, stage, call.mode.title, pages, aloud=True)
            actions.append((Item(say("menu.how_to_play"), art="book"), rules))
        return [
            *actions,
            (Item(say("seating.join"), art="people"), self._ask_who_plays),
            (Item(say("night.points"), art="trophy"), partial(show_standings, stage)),
            (FINISH, self._finish),
            (Item(say("game.to_menu"), art="back"), self._leave),
        ]

    async def _stop_waiting(self) -> None:
        keep(self._stage, tonight(self._stage).without(self._call.missing if self._call else ()))

    async def _swap(self) -> None:
        stage, night = self._stage, tonight(self._stage)
        self._refused += [night.next.mode] if night.next else []
        await self._put_next(programme.next_round(night, stage.modes, stage.chance, self._refused))

    async def _go_to_the_final(self) -> None:
        if await self._is_sure(say("night.really_final"), TO_THE_FINAL):
            await self._put_next(programme.final(tonight(self._stage), self._stage.modes))

    async def _put_next(self, game: Round | None) -> None:
        """With no game, the night is over. One that was left half-way gives no points."""
        stage = self._stage
        if scene := await self._unfinished_game():
            file_game(stage, scene)
        night = tonight(stage)
        if game and night.next:
            game = replace(game, seconds=night.next.seconds)
        if not night.over:
            keep(stage, replace(night, next=game, over=game is None))

    async def _learn(self) -> None:
        if call := self._call:
            await learn(self._stage, call.mode)
            call.taught = True

    async def _ask_who_plays(self) -> None:
        if night := await ask_who_plays(self._stage, tonight(self._stage)):
            keep(self._stage, night)

    async def _finish(self) -> None:
        if await self._is_sure(say("night.really"), FINISH):
            await self._put_next(None)

    async def _is_sure(self, question: Text, yes: Item) -> bool:
        """It starts on Back, so that a press too many changes nothing."""
        return await choose(self._stage, question, [yes], cursor=1) is not None

    async def _leave(self) -> None:
        raise Leave
