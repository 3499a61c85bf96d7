"""Узбагойся и беги! with paper cards: whose turn it is, and when to open the path."""

from trololo.modekit import (
    TABLE,
    Actor,
    Companion,
    CompanionGame,
    Key,
    Message,
    Move,
    Offer,
    Picture,
    Question,
    Setup,
    Text,
    draft,
    in_a_row,
    say,
    sounds,
    who,
)
from trololo.modes.race.rules import HAND, PATH, has_ratchet, round_limit, runners_each, start_line
from trololo.modes.race.screens import PathCard, Picking


class PaperRace(CompanionGame):
    """A player enters `moved` after each turn, and the table `won P Q...` for the winners."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.rounds = 0
        """Those in which everybody has moved."""
        self._first, self._limit = setup.first, round_limit(setup.options)
        self._new_round = False

    @property
    def path_card(self) -> int | None:
        """The one to open before the next move, from 1."""
        return (self.rounds - 1) % PATH + 1 if self._new_round else None

    @property
    def out_of_rounds(self) -> bool:
        return 0 < self._limit == self.rounds

    def take(self, by: Actor, words: list[str]) -> bool:
        match words:
            case ["moved"] if by == self.turn and not self.out_of_rounds:
                self._new_round = False
                self.skip_turn()
            case ["won", *players]:
                self.winners = self.named(players)
            case _:
                return False
        return True

    def skip_turn(self) -> None:
        """A round ends when the turn comes to the first player's place, or goes past it."""
        place = (self.turn - self._first) % len(self.players)
        super().skip_turn()
        if (self.turn - self._first) % len(self.players) <= place and not self.out_of_rounds:
            self.rounds, self._new_round = self.rounds + 1, True


class Scene(Companion[PaperRace]):
    def new_game(self) -> PaperRace:
        return PaperRace(self.setup)

    def set_up(self) -> list[Text]:
        each = runners_each(len(self.setup.seats))
        start = start_line(self.setup.options, len(self.setup.seats))
        return [
            say("race.paper.runners"),
            say("race.paper.path", n=PATH),
            *([say("race.paper.start", n=start)] if start else []),
            say("race.paper.choose" if each == 1 else "race.paper.choose_two", n=HAND),
            *([say("race.paper.ratchet")] if has_ratchet(self.setup.options) else []),
        ]

    async def take_turn(self) -> None:
        game, picking = self.game, bool(self.so_far.start)
        self.stage.beep(sounds.ALERT if game.path_card and not picking else sounds.TICK)
        if entry := await self.entered(self._pick_winners() if picking else self._move()):
            self.make(game.turn if entry == "moved" else TABLE, entry)

    def entry(self, move: Move) -> Text | None:
        return say("paper.the_result") if move.verb == "won" else super().entry(move)

    def _move(self) -> Question:
        over = self.game.out_of_rounds
        go_on = Offer(draft("won") if over else "moved", say("ask.next"), buttons=(Key.CENTRE,))
        lamps = [] if over else [self.seat(self.game.turn)]
        lines = [say("race.say.path_card")] if self.game.path_card else []
        lines.append(say("voice.turn", seat=lamps[0]) if lamps else say("race.say.furthest"))
        return self.asking(self._picture(), [go_on, *self._marks(set())], lamps, in_a_row(*lines))

    def _pick_winners(self) -> Question:
        """Runners can be level, so several may win. With nobody marked, the game goes on."""
        marked = set(map(int, self.so_far.words[1:]))
        seats = self.seats(sorted(marked))
        hint = say("race.paper.hint_pick" if marked else "race.paper.hint_nobody")
        picture = Picking(say("race.paper.who"), self.setup.seats, seats, hint=hint)
        done = Offer(self.so_far.start, say("race.paper.they_win"), buttons=(Key.CENTRE,))
        back = Offer(draft(), say("menu.back"), buttons=(Key.BACK,) if marked else (Key.CENTRE,))
        return self.asking(
            picture, [*([done] if marked else []), back, *self._marks(marked)], seats
        )

    def _marks(self, marked: set[int]) -> list[Offer]:
        return [
            Offer(draft(entry), say("race.paper.furthest", seat=seat), buttons=(seat,))
            for player, seat in enumerate(self.setup.seats, 1)
            if (entry := " ".join(["won", *map(str, sorted(marked ^ {player}))]))
        ]

    def _picture(self) -> Picture:
        """The path card shares a picture with the next turn, so that it costs no press."""
        game, seat, hint = self.game, self.seat(self.game.turn), say("race.paper.hint")
        if game.path_card is None:
            return Message(who(seat), say("race.paper.move", n=HAND), "U", hint=hint)
        if game.out_of_rounds:
            return PathCard(game.path_card, say("race.paper.then_over"), hint=say("hint.next"))
        then = "race.paper.then_new_path" if game.path_card == PATH else "race.paper.then"
        return PathCard(game.path_card, say(then, seat=seat), hint=hint)

    def counts(self) -> Picture:
        limit = round_limit(self.setup.options)
        now = self.game.rounds + (not self.game.out_of_rounds)
        title = say("race.paper.round_of" if limit else "race.paper.round", n=now, limit=limit)
        return Message(title, say("race.paper.counts"), "flag")
