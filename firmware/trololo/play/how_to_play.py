"""How to play: a few pictured steps where there is a screen for them, and then all the rules."""

from trololo.controls import Key
from trololo.engine.options import Options
from trololo.play.about import About
from trololo.stage.dialogs import ANY_SEAT, answer_to, read
from trololo.stage.stage import Stage
from trololo.views.game_pictures import HowToPlay
from trololo.views.pictures import in_a_row, say
from trololo.views.questions import Offer, Question, Stake

GOT_IT = Offer("done", say("phones.got_it"), buttons=(Key.CENTRE,), stake=Stake.NONE)
IN_FULL = Offer("all", say("phones.all_rules"), buttons=(Key.RIGHT, *ANY_SEAT), stake=Stake.NONE)


async def how_to_play(stage: Stage, mode: About, options: Options) -> None:
    if mode.steps and stage.party.watched:
        steps, hint = mode.pictured_steps, say("phones.hint_steps")
        picture = HowToPlay(mode.title, say("phones.steps"), steps=steps, hint=hint)
        line = in_a_row(*(step.text for step in steps.steps))
        seats = stage.game.setup.people if stage.game and stage.in_play else ()
        question = Question(seats, mode.title, (GOT_IT, IN_FULL), picture, line=line, waits_for=())
        if await answer_to(stage, question) != IN_FULL.value:
            return
    await read(stage, mode.title, mode.how_to_play(options), aloud=True)
