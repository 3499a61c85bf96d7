"""Narration: a list of beats with one cursor, which the game menu only pauses."""

import math
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace

from trololo.controls import Key
from trololo.stage.dialogs import telling, watch
from trololo.stage.questions import Offer, Question, Stake
from trololo.stage.requests import News
from trololo.stage.sounds import Rhythm
from trololo.stage.stage import Stage
from trololo.units import MS, SECOND
from trololo.views.pictures import Picture, Text, say

FIRM = math.inf
"""As a beat's `least`: no press cuts it short, as with a frame of an animation."""
GLIMPSE = 600 * MS
"""A picture that the game menu broke into sooner than this has not been seen."""
SLOW_DISK = 2 * SECOND


@dataclass(frozen=True)
class Beat:
    """One thing to tell. A secret picture waits until its owner has looked."""

    picture: Picture | None = None
    seconds: float | None = None
    """With None, it stays until somebody says to go on."""
    lamps: tuple[int, ...] = ()
    cue: Rhythm | None = None
    news: tuple[News, ...] = ()
    least: float = 0
    """Seconds for which no press cuts it short."""
    once: bool = False
    """A second look would be worth something, so a pause does not bring it back."""
    when_saved: bool = False
    """It waits for the disk. Were a die seen sooner, pulling the plug would roll it again."""
    line: Text | None = None
    """For the voice to say, so all may hear it."""


Part = Beat | Callable[[], Awaitable[object]]
"""What takes more than a picture is a call, which after a pause begins again."""


class Story:
    """What is still to be told of the last move. `audience` may say when to go on."""

    def __init__(
        self, stage: Stage, parts: Iterable[Part] = (), audience: tuple[int, ...] = ()
    ) -> None:
        self._stage, self._parts, self._audience = stage, deque(parts), audience
        self.gave_away = False
        """Whether anybody has had a look at a card that is shown only once."""

    def __bool__(self) -> bool:
        return bool(self._parts)

    def add(self, part: Part) -> None:
        self._parts.append(part)

    async def tell(self) -> None:
        while self._parts:
            await self.tell_next()

    async def tell_next(self) -> None:
        stage, part = self._stage, self._parts[0]
        if not isinstance(part, Beat):
            await part()
        else:
            if part.when_saved:
                await stage.wait_for_disk(SLOW_DISK)
            stage.publish(*part.news)
            if part.cue:
                stage.beep(part.cue)
            if part.line:
                stage.speak(part.line, instead=part.picture)
            self._parts[0] = replace(part, cue=None, news=(), line=None)
            if _owner(part) and part.seconds is None:
                return await self._let_look()
            if part.picture:
                await self._show(part, part.picture)
        self._parts.popleft()
        return None

    def cut_short(self) -> None:
        """Nobody will watch the rest, but listeners are still owed its news."""
        while self._parts:
            if isinstance(part := self._parts.popleft(), Beat):
                self._stage.publish(*part.news)

    async def _show(self, beat: Beat, picture: Picture) -> None:
        stage = self._stage
        try:
            if beat.seconds is not None and beat.least == FIRM:
                await watch(stage, picture, beat.seconds, beat.lamps)
                return
            seats = self._audience if beat.seconds is None else ()
            question = telling(stage, picture, beat.seconds, beat.lamps)
            if picture.secret:
                seats, question = (picture.secret,), replace(question, private=True)
            await stage.ask(replace(question, seats=seats, least=beat.least))
        finally:
            since = stage.panel.shown_at
            if beat.once and since is not None and stage.panel.picture == picture:
                self.gave_away = True
                if stage.now >= since + GLIMPSE:
                    self._parts[0] = Beat()

    async def _let_look(self) -> None:
        """Secrets that stand together are for several owners at once, in any order."""
        stage = self._stage
        looks: dict[int, Beat] = {}
        for part in self._parts:
            if not isinstance(part, Beat) or not (owner := _owner(part)) or owner in looks:
                break
            looks[owner] = part
        questions = [look(beat.picture, beat.least) for beat in looks.values() if beat.picture]
        asked = stage.questions.post(questions, stage.now)
        try:
            answer = await stage.ask(*questions)
        finally:
            self.gave_away |= any(one.shown_at is not None for one in asked)
        if answer and answer.seat:
            self.gave_away = True
            self._parts.remove(looks[answer.seat])


def look(secret: Picture, least: float = 0, value: str = "seen") -> Question:
    """Its owner is to look at a secret, and say when that is done."""
    assert secret.secret is not None
    seen = Offer(value, say("ask.seen"), buttons=(Key.CENTRE,), stake=Stake.LOOK)
    return Question((secret.secret,), say("ask.look"), (seen,), secret, private=True, least=least)


def _owner(beat: Beat) -> int | None:
    return beat.picture.secret if beat.picture else None
