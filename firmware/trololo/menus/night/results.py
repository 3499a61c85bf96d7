"""What a night shows of its points: the standings after each game, the podium and the awards."""

from dataclasses import replace

from trololo.controls import PersonId
from trololo.menus.night.company import shown_name, spoken_name, spoken_names, tonight
from trololo.people.night import Night
from trololo.play.mode import GameStage
from trololo.play.night.awards import awards
from trololo.play.night.programme import FOR_AN_AWARD
from trololo.stage import sounds
from trololo.stage.dialogs import tell, telling
from trololo.stage.stage import Stage
from trololo.stage.store import News
from trololo.views.night_pictures import ON_A_PAGE, Award, Entry, Podium, Points
from trololo.views.pictures import Message, Picture, Text, say
from trololo.views.questions import Stake

PAGE = 5.0
PODIUM = 10.0
"""Seconds, unless somebody at the box says to go on."""
FIRM = 1.0
"""For this long no press skips a picture, as hands are still busy from the game."""


def facts_of(stage: Stage, night: Night) -> News:
    """The night as the serial link tells it."""
    seats = {one.id: seat for seat, one in stage.seated.items()}
    people = [
        {
            "person": one,
            "name": stage.roster[one].name,
            "seat": -one if one < 0 else seats.get(one),
            "here": night[one].here,
            "points": night[one].points,
        }
        for one in night.ranked
    ]
    games = [{"mode": g.mode, "players": g.players, "winners": g.winners} for g in night.played]
    following = night.next and {"mode": night.next.mode, "factor": night.next.factor}
    facts = {"way": night.way, "minutes": night.minutes, "over": night.over}
    return facts | {"people": people, "games": games, "next": following}


async def show_standings(stage: Stage) -> None:
    night = tonight(stage)
    if night.played:
        leaders, gains = _leaders(night), dict(night.played[-1].gains)
        before = {one: night[one].points - gains.get(one, 0) for one in night.ranked}
        overtook = len(leaders) == 1 and before[leaders[0]] < max(before.values())
        line = "night.say.overtakes" if overtook else "night.say.leads"
        stage.speak(say(line, who=spoken_names(stage, leaders)))
    await _show_points(stage, say("night.after", n=len(night.played)))


async def celebrate(stage: GameStage) -> None:
    """The podium, everybody's points, and then the awards, with the champion's last."""
    night = tonight(stage)
    leaders, prizes = _leaders(night), awards(night, stage.modes)
    given = [{"person": one, "award": prize.name} for one, prize in prizes.items()]
    stage.announce("awards", **facts_of(stage, night), awards=given)
    stage.beep(sounds.FANFARE)
    stage.speak(say("night.say.wins", who=spoken_names(stage, leaders), n=len(leaders)))
    for place, line in ((2, "night.say.second"), (3, "night.say.third")):
        if placed := [one for one in night.ranked if night.place_of(one) == place]:
            stage.speak(say(line, who=spoken_names(stage, placed)))
    await _show(stage, Podium(_rows(stage)), PODIUM, leaders)
    await _show_points(stage, say("night.podium"))
    for person, prize in reversed(prizes.items()):
        stage.beep(sounds.YES)
        stage.speak(say("night.say.prize", who=spoken_name(stage, person), award=prize.title))
        picture = Award(
            person, shown_name(stage, person), prize.title, prize.why(person), prize.art
        )
        await _show(stage, picture, FOR_AN_AWARD, [person])
    stage.speak(say("night.say.thanks"))
    await tell(stage, Message(say("night.thanks"), art="trophy"))


async def _show_points(stage: Stage, title: Text) -> None:
    rows = _rows(stage)
    for page in range(-(-len(rows) // ON_A_PAGE)):
        await _show(stage, Points(title, rows, page), PAGE, _leaders(tonight(stage)))


async def _show(stage: Stage, picture: Picture, seconds: float, lit: list[PersonId]) -> None:
    lamps = [at for one in lit if stage.has_button(one) and (at := stage.roster[one].button)]
    question = telling(stage, picture, seconds, lamps)
    go_on = replace(question.offers[0], stake=Stake.LOOK)
    await stage.ask(replace(question, offers=(go_on,), least=FIRM))


def _rows(stage: Stage) -> tuple[Entry, ...]:
    night = tonight(stage)
    gains = dict(night.played[-1].gains) if night.played else {}
    return tuple(
        Entry(
            one,
            shown_name(stage, one),
            night.place_of(one),
            night[one].points,
            gains.get(one, 0),
            marked=one in _leaders(night),
        )
        for one in night.ranked
    )


def _leaders(night: Night) -> list[PersonId]:
    return [one for one in night.ranked if night[one].points and night.place_of(one) == 1]
