"""Мемория with paper cards: the box is the die and its memo, and knows who needs how many."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from trololo.modekit import (
    DIE,
    SECOND,
    Actor,
    Beat,
    Companion,
    CompanionGame,
    Counts,
    Die,
    Held,
    Key,
    Message,
    Move,
    Offer,
    Picture,
    Question,
    Setup,
    Stake,
    Tally,
    Text,
    blocks,
    in_a_row,
    say,
    sounds,
    tumble,
    who,
)
from trololo.modes.memoria.rules import action_of, row_size
from trololo.modes.memoria.screens import DieAction


class PaperMemoria(CompanionGame):
    """`turn` is the next to roll. Nobody enters the end of a turn: the next `die N` says so.

    A player enters `reveal`, and then `right` if the row matched the role, or else `wrong`.
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.rolled: tuple[int, int] | None = None
        """The player who has rolled and may still reveal, and the face."""
        self.revealing: int | None = None
        self.failed: int | None = None
        """The player whose reveal has just failed."""
        self._options = setup.options
        self.failures = dict.fromkeys(self.players, 0)

    @property
    def scores(self) -> Iterable[int]:
        """The box cannot tell how many cards match, only how many must."""
        return map(self.needs, self.players)

    def needs(self, player: int, failures_ago: int = 0) -> int:
        return row_size(self._options, len(self.players), self.failures[player] - failures_ago)

    @property
    def may_reveal(self) -> tuple[int, ...]:
        """One after their roll, and the next in place of theirs."""
        return (self.rolled[0], self.turn) if self.rolled else (self.turn,)

    def take(self, by: Actor, words: list[str]) -> bool:
        match self.revealing, words:
            case None, ["die", face] if int(face) in DIE:
                self.rolled, self.failed = (self.turn, int(face)), None
                self.turn = self.left_of(self.turn)
            case None, ["reveal"] if isinstance(by, int) and by in self.may_reveal:
                self.revealing = by
            case int(player), ["right"] if by == player:
                self.winners = (player,)
            case int(player), ["wrong"] if by == player:
                self.failures[player] += 1
                self.rolled, self.revealing, self.failed = None, None, player
                self.turn = self.left_of(player)
            case _:
                return False
        return True


class Scene(Companion[PaperMemoria]):
    scores_rank = False

    patience = 7 * SECOND  # a reveal is a long press, and people hold on

    def new_game(self) -> PaperMemoria:
        return PaperMemoria(self.setup)

    def set_up(self) -> list[Text]:
        deal = say("memoria.paper.deal", n=self.game.needs(1))
        return [deal, say("memoria.paper.roles"), say("memoria.paper.how")]

    async def take_turn(self) -> None:
        player = self.game.revealing
        value = await self.entered(self._matches(player) if player else self._roll_or_reveal())
        match (value or "").split():
            case ["roll"]:
                self.make_chance()
            case ["reveal", seat]:
                self.make(self.player(int(seat)), "reveal")
            case ["cancel"]:
                verbs = [move.verb for move in reversed(self.session.moves)]
                await self.session.take_back(verbs.index("reveal") + 1)
                self.ready = False
            case [verdict] if player:
                self.make(player, verdict)

    def story(self) -> Iterator[Beat]:
        match self.last_verb, self.game.rolled:
            case "die", (player, face):
                yield from tumble(
                    Die(face, caption=say("die.by", seat=self.seat(player))),
                    self.setup.seats,
                    aloud=False,
                )
            case "reveal", _:
                yield Beat(cue=sounds.ALERT)
            case "wrong", _:
                yield Beat(cue=sounds.NO)

    def entry(self, move: Move) -> Text | None:
        """A roll too, as the press that made it also ended a turn. It comes back the same."""
        if move.verb == "die":
            return say("memoria.paper.undo_roll", n=int(move.text.split()[1]))
        if isinstance(move.by, int):
            return say("memoria.undo_reveal", seat=self.seat(move.by))
        return super().entry(move)

    def counts(self) -> Picture:
        return Counts(say("memoria.paper.needs"), self.rows)

    def _roll_or_reveal(self) -> Question:
        """A reveal can win the game or cost a card, so it takes a long press."""
        roller, may_reveal = self.seat(self.game.turn), self.seats(self.game.may_reveal)
        roll = Offer("roll", say("ask.roll"), buttons=(Key.CENTRE, roller))
        reveals = [
            Offer(f"reveal {seat}", say("memoria.paper.reveals", seat=seat), buttons=(Held(seat),))
            for seat in may_reveal
        ]
        picture, line = self._picture_and_line()
        picture = picture.with_hint(
            say(
                "memoria.paper.hint_next" if self.game.rolled else "memoria.paper.hint", seat=roller
            )
        )
        question = self.asking(picture, [roll, *reveals], [roller], line)
        then = blocks.Words(
            say("memoria.paper.next", seat=roller) if self.game.rolled else None, "body"
        )
        return replace(question, shows=(then,))

    def _picture_and_line(self) -> tuple[Picture, Text]:
        game, roller = self.game, self.seat(self.game.turn)
        then = say("memoria.say.next", seat=roller)
        if game.rolled:
            player, face = game.rolled
            action = DieAction(
                face, action_of(face, self.setup.options), self.seat(player), warn=True
            )
            return action, in_a_row(action.aloud, then)
        if not (player := game.failed or 0):
            first = Tally(who(roller), say("memoria.paper.first"), self.rows, (roller,))
            return first, say("voice.turn", seat=roller)
        grew = game.needs(player) > game.needs(player, failures_ago=1)
        seat, row = self.seat(player), "longer" if grew else "longest"
        body = say(f"memoria.paper.{row}", seat=seat)
        tally = Tally(say("memoria.paper.rolls", seat=roller), body, self.rows, (seat,))
        return tally, in_a_row(say(f"memoria.say.{row}", seat=seat), then)

    def _matches(self, player: int) -> Question:
        """Only the table can see the row, so it says whether it matches."""
        seat, body = self.seat(player), say("memoria.paper.matches", n=self.game.needs(player))
        picture = Message(who(seat), body, "question")
        offers = [
            Offer("right", say("ask.yes"), buttons=(Key.CENTRE,)),
            Offer("wrong", say("ask.no"), buttons=(seat,)),
            Offer("cancel", say("memoria.paper.call_off"), buttons=(Key.BACK,), stake=Stake.NONE),
        ]
        picture = picture.with_hint(say("memoria.paper.hint_matches"))
        return self.asking(picture, offers, [seat], say("memoria.say.matches", seat=seat))
