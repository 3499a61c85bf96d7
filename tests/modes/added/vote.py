"""A mode for test_plug_ins.py: all pick a card together, and then race. Its bot is the default."""

from dataclasses import dataclass

from trololo.modekit import (
    DealtScene,
    Game,
    Message,
    Mode,
    Offer,
    Question,
    Race,
    Setting,
    Verb,
    View,
    one_of,
    pick_from,
    say,
)

FACE = Setting("vote.face", "T", one_of("T", "D"), "Who starts the race.", icon="eye")


@dataclass(frozen=True)
class VoteView(View):
    votes: dict[int, str]


class Vote(Game[VoteView]):
    mode = 300
    table_sizes = range(2, 5)
    verbs = (Verb("vote D", " [TD0-9]"), Verb("grab"))

    def _set_up(self):
        self._votes = {}
        self._ask_all("vote")

    def _ask_all(self, verb):
        for seat in range(1, self.players + 1):
            self._ask(seat, verb)

    def _moves(self, seat):
        return ("grab",) if seat in self._votes else ("vote T", "vote D")

    def _play(self, seat, verb, args):
        if verb == "grab":
            self._end((seat,))
            return
        self._votes[seat] = args[0]
        if len(self._votes) == self.players:
            self._ask_all("grab")

    def _scores(self):
        return [0] * self.players

    def _view(self, seat, common):
        return VoteView(**common, votes=dict(self._votes))


class Scene(DealtScene[VoteView]):
    def question(self, view, seat, so_far):
        """With the short rule, the cards are a secret hand. Otherwise they are an open row.

        With four players, the row is nine cards face down, and one may also pass.
        """
        if view.players == 4:
            row = pick_from("?" * 9, lambda place, _: f"vote {place}")
            return Question(
                (seat,), say("vote.name"), (Offer("vote 0", say("ask.no")),), picks=(row,)
            )
        secret = view.options.short
        cards = pick_from("TZD", lambda _, c: f"vote {c}" * (c != "Z"), "hand" if secret else "row")
        return Question((seat,), say("vote.name"), picks=(cards,), private=secret)

    def race(self, view):
        picture = Message(say(f"vote.face_{self.stage.settings[FACE]}"))
        return Race(picture, "grab") if len(view.votes) == view.players else None


MODE = Mode(__name__, Vote, Scene, starts=None, settings=(FACE,))
