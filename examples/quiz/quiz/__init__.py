"""A buzzer quiz: four of the five characters appear, and the first to press names the fifth."""

from quiz.bot import QuizBot
from quiz.rules import ROUNDS, Quiz
from quiz.scene import Scene
from trololo.modekit import Mode

MODE = Mode(
    __name__,
    Quiz,
    dealt=Scene,
    bot=QuizBot,
    icon="question",
    how_pages=2,
    minutes=2,
    starts=None,
    options=(ROUNDS,),
)
