"""What each command does. They run on the loop, one a step."""

from collections.abc import Callable
from difflib import get_close_matches
from functools import partial

from trololo.box.loop import Box
from trololo.controls import Button, Key, Press, Release
from trololo.engine.cards import roll
from trololo.errors import Problem
from trololo.fronts.serial import questions, tables
from trololo.fronts.serial.mirror import Mirror, screen
from trololo.fronts.serial.outbox import Outbox
from trololo.fronts.serial.wording import PROTOCOL, Facts, number, quoted
from trololo.menus.night.results import facts_of
from trololo.menus.playing import play_new
from trololo.people.cast import Setup
from trololo.stage.buttons import HOLD, naming
from trololo.stage.dialogs import tell
from trololo.views.game_pictures import Die
from trololo.views.pictures import say

HELP = {
    "help": "help: list the commands",
    "status": "status: the game, the lamps, the evening's wins and the link",
    "press": "press [1-8|centre|left|right|back]: tap a button; centre if none is named",
    "hold": "hold [centre]: a long press, which opens the menu in a game",
    "start": f"{tables.USAGE}: start a game, such as: start 2 4 paper",
    "questions": "questions: list the public questions that are open, with their offers",
    "answer": f"{questions.USAGE}: take an offer, by its number or its value",
    "roll": "roll: roll a die that belongs to no game",
    "screen": "screen [on|off]: the panel now; 'on' also sends each change of it and the lamps",
}
ROLL_SHOWN = 3.0
_KEYS = {key.value: key for key in Key} | {"center": Key.CENTRE}


class Commands:
    def __init__(self, box: Box, outbox: Outbox, mirror: Mirror) -> None:
        self._box, self._outbox, self._mirror = box, outbox, mirror

    def run(self, name: str, words: list[str]) -> Facts:
        """The facts of the reply. Raises a Problem, having changed nothing, to refuse."""
        bare: dict[str, Callable[[], Facts]] = {
            "status": self._status,
            "roll": self._roll,
            "questions": partial(questions.listed, self._box),
        }
        worded: dict[str, Callable[[list[str]], Facts]] = {
            "help": lambda _: {"protocol": PROTOCOL, "commands": HELP},
            "press": self._press,
            "hold": self._hold,
            "start": self._start,
            "screen": self._screen,
            "answer": partial(questions.answer, self._box),
        }
        if name in worded:
            return worded[name](words)
        if name not in bare:
            near = get_close_matches(name, HELP, 1) or ["help"]
            raise Problem(f"there is no command {quoted(name)}; try '{near[0]}'")
        if words:
            raise Problem(f"'{name}' takes nothing after it")
        return bare[name]()

    def _status(self) -> Facts:
        """No running scores: in some modes they are secret."""
        box, stage = self._box, self._box.stage
        return {
            "protocol": PROTOCOL,
            "game": _table(stage.game.setup) if stage.game else None,
            "turn": stage.turn,
            "asked": sorted({seat for one in stage.questions.open for seat in one.question.seats}),
            "buttons": len(stage.settings.pins.seats),
            "names": stage.locale.names,
            "language": stage.settings.language,
            "lamps": sorted(box.lamps),
            "panel": "missing" if stage.panel.missing else "asleep" if box.display.asleep else "on",
            "text": screen(box)["text"],
            "games": stage.roster.games,
            "wins": [
                {"seat": seat, "wins": one.score.wins}
                for seat, one in sorted(stage.seated.items())
                if one.score
            ],
            "night": stage.roster.night and facts_of(stage, stage.roster.night),
            "mirror": self._mirror.on,
            "dropped": self._outbox.dropped,
        }

    def _press(self, words: list[str]) -> Facts:
        return self._push(self._button(words), 0)

    def _hold(self, words: list[str]) -> Facts:
        if self._button(words) != Key.CENTRE:
            raise Problem("only the centre button has a long press; a secret needs a real finger")
        return self._push(Key.CENTRE, HOLD)

    def _push(self, button: Button, length: int) -> Facts:
        """The press and its release are fed together, whatever time their stamps say it lasted.

        So no scene ever finds the button down, which is what shows a secret, and no real finger
        can arrive in between and be let go by our release.
        """
        box = self._box
        if box.stage.buttons.holds(button):
            raise Problem("somebody is holding that button")
        now = box.clock.now()
        woke = not box.feed(Press(button, now, remote=True))
        box.feed(Release(button, now + length, remote=True))
        return {**naming(button), "woke": woke}

    def _button(self, words: list[str]) -> Button:
        if len(words) > 1:
            raise Problem("name one button a line, such as: press 3")
        word = words[0] if words else Key.CENTRE.value
        button, buttons = _KEYS.get(word) or number(word), self._box.stage.settings.pins.buttons
        if button is None or button not in buttons:
            known = ", ".join(map(str, buttons))
            raise Problem(f"this box has no button {quoted(word)}; it has {known}")
        return button

    def _start(self, words: list[str]) -> Facts:
        setup = tables.table_for(words, self._box.stage)
        self._box.launch(lambda stage: play_new(stage, setup))
        return _table(setup)

    def _roll(self) -> Facts:
        """Its event is marked, so that a listener cannot take it for a game's roll."""
        stage = self._box.stage
        face = roll(stage.chance)
        stage.announce("roll", face=face, remote=True)
        if shown := stage.idle and not stage.troubles.notices:
            picture = Die(face, caption=say("link.roll"))
            self._box.launch(lambda stage: tell(stage, picture, ROLL_SHOWN))
            stage.idle = True  # so that the next roll may take its place
        return {"face": face, "shown": shown}

    def _screen(self, words: list[str]) -> Facts:
        if not words:
            return screen(self._box)
        if words not in (["on"], ["off"]):
            raise Problem("say 'screen', 'screen on' or 'screen off'")
        self._mirror.switch(words == ["on"])
        return {"mirror": self._mirror.on}


def _table(setup: Setup) -> Facts:
    return {"mode": setup.mode, "way": setup.way, "seats": setup.seats, "bots": setup.bots}
