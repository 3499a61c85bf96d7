"""Узбагойся и беги! when the box deals: the runners are chosen, and then all watch them step."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from trololo.modekit import (
    CARDS,
    Beat,
    DealtScene,
    Draft,
    Event,
    Lesson,
    Lineup,
    Message,
    Offer,
    Part,
    Practice,
    Question,
    Standing,
    Text,
    blocks,
    pick_from,
    say,
    sounds,
    who,
)
from trololo.modes.race.choices import Lanes, move_question
from trololo.modes.race.rules import (
    PATH,
    Chose,
    NewPath,
    PathOpened,
    RaceView,
    Stepped,
    round_limit,
)
from trololo.modes.race.screens import Lane, Track, course

BEFORE = 0.3
LOOK_BACK = 1.0
"""Seconds for those who looked away to turn round."""
STEP, OWN_STEP, PATH_STEP = 1.0, 0.8, 1.4


class Scene(DealtScene[RaceView]):
    def question(self, view: RaceView, seat: int, so_far: Draft) -> Question:
        if view.hand:
            return move_question(view, seat, self._lanes(), so_far)
        lineup = self._lineup(say("race.choose", seat=seat))
        offers = (
            Offer(f"choose {runner}", say("common.cards", card=runner), replace(lineup, cursor=at))
            for at, runner in enumerate(CARDS)
            if view.owners[at] is None
        )
        runners = (
            blocks.Card(one.runner, who(one.owner) if one.owner else None) for one in self._lanes()
        )
        picks = pick_from(runners, lambda at, card: "" if view.owners[at - 1] else f"choose {card}")
        return Question((seat,), lineup.title, tuple(offers), picks=(picks,))

    def hand(self, player: int) -> Track | None:
        seat, cards = self.seat(player), self.view(player).hand
        return Track(say("hand.yours"), self._lanes(), seat, cards, secret=seat) if cards else None

    def counts(self) -> Track:
        return Track(self.mode.title, self._lanes())

    def lay_table(self) -> Standing:
        cards = {seat: len(self.view(self.player(seat)).hand) for seat in self.setup.seats}
        return replace(super().lay_table(), cards=cards, waiting=(course(self._lanes()),))

    def story(self) -> Iterator[Part]:
        yield from super().story()
        if self.over:
            lanes = self._lanes()
            home = next((lane for lane in lanes if lane.position == PATH), None)
            title = say("race.finish", card=home.runner) if home else say("race.time_up")
            owner = home.owner if home else None
            caption = say("race.owner", seat=owner) if owner else say("race.furthest")
            yield self.beat(Track(title, lanes, owner, caption=caption), 4.0)

    def beats(self, event: Event, later: tuple[Event, ...]) -> Iterator[Beat]:
        match event:
            case Chose(player, runner):
                lineup = self._lineup(say("race.chose", seat=self.seat(player), card=runner))
                yield self.beat(replace(lineup, cursor=CARDS.index(runner)), 1.4, [player])
                if later:
                    start = Track(say("race.start"), self._lanes(), caption=say("race.goal"))
                    yield self.beat(start, 3.0)
            case Stepped():
                yield Beat(news=self.card_news(event.runner, event.seat))
                yield from self._stepping(event, later)
            case PathOpened(number, runner):
                yield Beat(news=self.card_news(runner))
                title, caption = say("race.path", n=number), say("race.pushed", card=runner)
                track = Track(title, (), None, runner, 0, note=self._round(), caption=caption)
                yield from self._run(track, event, later, PATH_STEP, [])
            case NewPath() if self.public.rounds:
                yield self.beat(Message(say("race.new_path"), art="flag"), 1.4)

    def _stepping(self, stepped: Stepped, later: tuple[Event, ...]) -> Iterator[Beat]:
        player, seat = stepped.seat, self.seat(stepped.seat)
        cards = "".join(one.runner for one in self.public.last if isinstance(one, Stepped))
        active = len(cards) - 1 - sum(isinstance(one, Stepped) for one in later)
        way = "pushed" if stepped.forward else "pulled"
        went = "stays" if stepped.start == stepped.end else way
        title, caption = say("race.moves", seat=seat), say(f"race.{went}", card=stepped.runner)
        track = Track(title, (), seat, cards, active, stepped.forward, caption=caption)
        alone = self.people == (seat,)
        if active == 0 and seat in self.people and not alone:
            yield self.beat(
                replace(track, lanes=self._lanes([stepped, *later])),
                LOOK_BACK,
                [player],
                suspense=True,
            )
        yield from self._run(track, stepped, later, OWN_STEP if alone else STEP, [player])

    def _run(
        self, track: Track, event: Event, later: Sequence[Event], seconds: float, lit: list[int]
    ) -> Iterator[Beat]:
        """The runner before its step and after it, so that the eye catches it moving."""
        yield self.beat(
            replace(track, lanes=self._lanes([event, *later])), BEFORE, lit, suspense=True
        )
        after = replace(track, lanes=self._lanes(later), arrived=True)
        yield self.beat(after, seconds, lit, sounds.CARD, suspense=True)

    def _round(self) -> Text:
        view = self.public
        limit = round_limit(view.options)
        return say("race.round_of" if limit else "race.round", n=view.rounds, most=limit)

    def _lineup(self, title: Text) -> Lineup:
        return Lineup(title, CARDS, tuple(lane.owner for lane in self._lanes()))

    def _lanes(self, before: Sequence[Event] = ()) -> Lanes:
        """The lanes now, or as they were `before` the last events of this move."""
        view = self.public
        lanes = {
            runner: Lane(runner, view.positions[at], owner and self.seat(owner), view.floors[at])
            for at, (runner, owner) in enumerate(zip(CARDS, view.owners, strict=True))
        }
        for event in reversed(before):
            if isinstance(event, Stepped):
                lanes[event.runner] = replace(lanes[event.runner], position=event.start)
            elif isinstance(event, PathOpened):
                lane = lanes[event.runner]
                floor = max(0, lane.floor - 1)
                lanes[event.runner] = replace(lane, position=event.end - 1, floor=floor)
        return tuple(lanes.values())


async def _practise(table: Practice) -> None:
    """The practice round: the learner pushes a runner, a rival pulls it, and the path opens."""
    await table.stack("UUPUPTZ" + "UPD" + "UUD" + "PZT")  # the path, and three rounds of the deal
    await table.says("race")
    for place, runner in enumerate("UPD"):
        await table.plays(place, f"choose {runner}")
    await table.says("push")
    await table.waits_for(r".*\+U.*", "push", "move +U +U")
    await table.says("pull", "undo")
    await table.plays(1, "move +P -U")
    await table.says("path", "flag")
    await table.plays(2, "move +D +D")
    await table.says("goal", "trophy")


LESSON = Lesson(_practise, players=3)
