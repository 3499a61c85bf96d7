"""Telling the table what a move did: a list of beats, which the game menu only pauses."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from trololo.controls import Key
from trololo.stage.absence import gather
from trololo.stage.dialogs import telling, watch
from trololo.stage.sounds import Rhythm
from trololo.stage.stage import Job, Stage
from trololo.stage.store import News
from trololo.units import MS, SECOND
from trololo.views.pictures import Picture, Text, say
from trololo.views.questions import Offer, Question, Stake
from trololo.views.screen import Standing

FIRM = math.inf
"""As a beat's `least`: no press cuts it short, as with a frame of an animation."""
GLIMPSE = 600 * MS
"""A picture that the game menu broke into sooner than this has not been seen."""
SLOW_DISK = 2 * SECOND

TO_READ = 2.5
"""Seconds for which a phone shows a private picture, whatever the pace and whoever presses."""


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
    """It shows cards to remember. It waits for everybody, and no break brings it back."""
    when_saved: bool = False
    """It waits for the disk, so that nobody can see a die and pull the plug to roll again."""
    line: Text | None = None
    """For the voice to say, so all may hear it."""
    standing: Standing | None = None
    """The hands and counts that go with it. With None, those before it stay."""
    private: tuple[Picture, ...] = ()
    """Secret pictures that their owners' phones show in its place."""
    panel_only: bool = False
    """It is a secret that a phone shows anyway, so it is skipped for an owner who has one."""

    @property
    def owner(self) -> int | None:
        return self.picture.secret if self.picture else None


Part = Beat | Job
"""Whatever needs more than a picture is a job, which begins again after a pause."""


class Telling:
    """What is still to be told of the last move. `audience` may say when to go on."""

    def __init__(
        self,
        stage: Stage,
        parts: Iterable[Part] = (),
        audience: tuple[int, ...] = (),
        standing: Standing | None = None,
        seen: Callable[[int | None], None] = lambda _: None,
    ) -> None:
        """`seen` is told when a seat, or with None the table, has seen all that is shown once."""
        self._stage, self._parts, self._audience, self._seen = stage, deque(parts), audience, seen
        self.standing = standing
        """The hands and counts of the beat that is being told."""
        self.gave_away = False
        """Whether anybody has had a look at a secret, or at a card that is shown only once."""

    def __bool__(self) -> bool:
        return bool(self._parts)

    def add(self, part: Part) -> None:
        self._parts.append(part)

    def begin_with(self, parts: Iterable[Part]) -> None:
        self._parts = deque([*parts, *self._parts])

    async def tell(self) -> None:
        while self._parts:
            await self.tell_next()

    async def tell_next(self) -> None:
        part = self._parts[0]
        if not isinstance(part, Beat):
            await part()
            self._parts.popleft()
        elif self._is_needless(part):
            self._parts.popleft()
        else:
            await self._begin(part)
            if part.owner and part.seconds is None:
                await self._let_look()
                return
            if part.picture:
                await self._show(part, part.picture)
            self._done(0)

    def cut_short(self) -> None:
        """Nobody will watch the rest, but listeners are still owed its news."""
        while self._parts:
            if isinstance(part := self._parts.popleft(), Beat):
                self._stage.publish(*part.news)

    def _is_needless(self, beat: Beat) -> bool:
        stage = self._stage
        absent = stage.game is not None and beat.owner in stage.game.absent
        return absent or (beat.panel_only and stage.is_off_panel(beat.owner))

    async def _begin(self, beat: Beat) -> None:
        stage = self._stage
        if beat.when_saved:
            await stage.wait_for_disk(SLOW_DISK)
        if beat.once and beat.picture and not beat.owner:
            await gather(stage)
        if beat.standing:
            self.standing = beat.standing
            self.gave_away |= any(map(stage.is_off_panel, beat.standing.hands))
        stage.publish(*beat.news)
        if beat.cue:
            stage.beep(beat.cue)
        if beat.line:
            stage.speak(beat.line, instead=beat.picture)
        self._parts[0] = replace(beat, cue=None, news=(), line=None)

    def _done(self, at: int) -> None:
        beat = self._parts[at]
        del self._parts[at]
        if isinstance(beat, Beat) and beat.once:
            later = (one.owner for one in self._parts if isinstance(one, Beat) and one.once)
            if beat.owner not in later:
                self._seen(beat.owner)

    async def _show(self, beat: Beat, picture: Picture) -> None:
        stage = self._stage
        stage.private = beat.private
        try:
            if beat.seconds is not None and beat.least == FIRM:
                await watch(stage, picture, beat.seconds, beat.lamps)
                return
            seats = self._audience if beat.seconds is None else ()
            question = replace(telling(stage, picture, beat.seconds, beat.lamps), least=beat.least)
            if picture.secret:
                seats, question = (picture.secret,), replace(question, private=True)
            if any(stage.is_off_panel(one.secret) for one in beat.private):
                seconds = max(beat.seconds or 0, TO_READ)
                question = replace(question, seconds=seconds, least=max(beat.least, TO_READ))
            await stage.ask(replace(question, seats=seats))
        finally:
            stage.private = ()
            since = stage.panel.shown_at
            if beat.once and since is not None and stage.panel.picture == picture:
                self.gave_away = True
                if stage.now >= since + GLIMPSE:
                    self._parts[0] = Beat(once=True)

    async def _let_look(self) -> None:
        """Secrets that stand together are for several owners at once, in any order."""
        stage = self._stage
        places: dict[int, int] = {}
        questions = []
        for at, part in enumerate(self._parts):
            if not isinstance(part, Beat) or not part.owner or part.owner in places:
                break
            if part.picture and not self._is_needless(part):
                places[part.owner] = at
                questions.append(look(part.picture, part.least))
        looks = [self._parts[at] for at in places.values()]
        asked = stage.questions.post(questions, stage.now)
        try:
            answer = await stage.ask(
                *questions,
                unless=lambda: any(isinstance(p, Beat) and self._is_needless(p) for p in looks),
            )
        finally:
            self.gave_away |= any(one.shown_at is not None for one in asked)
        if answer and answer.seat:
            self.gave_away = True
            self._done(places[answer.seat])


def look(secret: Picture, least: float = 0, value: str = "seen") -> Question:
    """Its owner is to look at a secret, and say when that is done."""
    assert secret.secret is not None
    seen = Offer(value, say("ask.seen"), buttons=(Key.CENTRE,), stake=Stake.LOOK)
    return Question((secret.secret,), say("ask.look"), (seen,), secret, private=True, least=least)
