"""The face that all modes share: who may act, with what, and what came of it."""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar, Generic, TypeVar

from trololo.engine.cards import DIE, in_order, roll
from trololo.engine.moves import (
    CHANCE,
    TABLE,
    Actor,
    Args,
    Form,
    IllegalMove,
    Move,
    Moves,
    UnreadableMove,
    Verb,
    called,
    learn,
    quoted,
    read,
)
from trololo.engine.options import DEFAULTS, Options
from trololo.engine.views import Common, Event, Result, View
from trololo.errors import Problem

V_co = TypeVar("V_co", bound=View, covariant=True)
_FACES = tuple(f"die {face}" for face in DIE)
_CHANCE_VERBS = (
    Verb("shuffle TZDPU", f" {Verb.CARD}+"),
    Verb("die 4", f" {Verb.NUMBER}"),
    Verb("pick D", f" {Verb.CARD}"),
)


class Game(ABC, Generic[V_co]):
    """One game, from its first shuffle. It changes only through `apply`.

    The game itself knows every card, and so do `history`, `last`, `result` and chance's `moves`.
    Give a player, a screen or a bot only a `view`.
    """

    mode: ClassVar[int]
    table_sizes: ClassVar[range]
    verbs: ClassVar[tuple[Verb, ...]] = ()
    """How this mode's moves are written, apart from those of chance."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        learn(cls.verbs)

    def __init__(self, players: int, first: int = 1, options: Options = DEFAULTS) -> None:
        sizes = self.table_sizes
        if type(players) is not int or players not in sizes:
            raise Problem(
                f"mode {self.mode} takes {sizes[0]} to {sizes[-1]} players, not {quoted(players)}"
            )
        if type(first) is not int or not 1 <= first <= players:
            raise Problem(f"first must be a seat from 1 to {players}, not {quoted(first)}")
        if not isinstance(options, Options):
            raise Problem(f"options must be an Options, not {quoted(options)}")
        self.players, self.first, self.options = players, first, options
        self._seats = range(1, players + 1)
        self._turn = first
        self._actors: tuple[Actor, ...] = ()
        self._verbs: tuple[str, ...] = ()
        self._asked: dict[Actor, tuple[str, ...]] = {}
        """The verbs that each actor may use."""
        self._asking = False
        """Whether the move that is being made has asked for the next yet."""
        self._chance_cards = ""
        self._history: list[Move] = []
        self._events: list[Event] = []
        self._winners: tuple[int, ...] = ()
        self._losers: tuple[int, ...] = ()
        self._set_up()

    @property
    def actors(self) -> tuple[Actor, ...]:
        """Who may move now: seats, CHANCE or TABLE. Nobody, once the game is over."""
        return self._actors

    @property
    def history(self) -> tuple[Move, ...]:
        return tuple(self._history)

    @property
    def result(self) -> Result:
        return Result(not self._actors, self._winners, self._losers, tuple(self._scores()))

    @property
    def last(self) -> tuple[Event, ...]:
        """What the last move did, with every card showing. A view has it as one seat saw it."""
        return tuple(self._events)

    def moves(self, by: Actor) -> Moves:
        """The legal moves: texts, and a Form for each kind with too many to list."""
        if by not in self._actors:
            return ()
        if by != CHANCE:
            return self._moves(by if isinstance(by, int) else self._turn)
        cards = self._chance_cards
        if "die" in self._verbs:
            return _FACES
        if "pick" in self._verbs:
            return tuple(f"pick {card}" for card in sorted(set(cards)))
        return (Form("shuffle", in_order(cards), len(cards), len(cards)),)

    def chance(self, rng: Random) -> str:
        """The chance move that is due, drawn fairly. It is not applied."""
        if CHANCE not in self._actors:
            raise IllegalMove(f"no chance move is due: {self._awaited()}")
        cards = self._chance_cards
        if "die" in self._verbs:
            return f"die {roll(rng)}"
        if "pick" in self._verbs:
            return f"pick {rng.choice(cards)}"
        return "shuffle " + "".join(rng.sample(cards, len(cards)))

    def check(self, by: Actor, move: str) -> None:
        """Raise UnreadableMove or IllegalMove if `apply` would."""
        self._checked(by, move)

    def apply(self, by: Actor, move: str) -> None:
        """Make the move and all that follows with no choice or chance. An error changes nothing."""
        text, verb, args = self._checked(by, move)
        self._history.append(Move(by, text))
        self._events = []
        if len(self._asked) > 1:  # the others who were asked have yet to move
            self._await({actor: verbs for actor, verbs in self._asked.items() if actor != by})
        self._asking = False
        self._play(by if isinstance(by, int) else self._turn, verb, args)

    def view(self, seat: int | None) -> V_co:
        """All that this seat may know, and nothing more; with None, all that is public."""
        if seat is not None and (type(seat) is not int or seat not in self._seats):
            raise Problem(f"there is no seat {quoted(seat)} at a table of {self.players}")
        common = Common(
            seat=seat,
            players=self.players,
            options=self.options,
            turn=self._turn,
            actors=self._actors,
            moves=self.moves(seat) if seat else (),
            last=tuple(event.seen_by(seat) for event in self._events),
            result=None if self._actors else self.result,
        )
        return self._view(seat or 0, common)

    def _checked(self, by: Actor, move: str) -> tuple[str, str, Args]:
        if type(by) is not int and by not in (CHANCE, TABLE):
            raise UnreadableMove(f"by must be a seat, 'chance' or 'table', not {quoted(by)}")
        if not isinstance(move, str):
            raise UnreadableMove(f"a move must be text, not {quoted(move)}")
        _, verb, args = words = read(move, (*self.verbs, *_CHANCE_VERBS))
        if verb not in self._asked.get(by, ()):
            why: str | None = self._awaited()
        elif by == CHANCE:
            why = self._impossible(verb, args[0])
        else:
            why = self._objection(by if isinstance(by, int) else self._turn, verb, args)
        if why:
            raise IllegalMove(f"{quoted(move)} by {called(by)} is not allowed: {why}")
        return words

    def _awaited(self) -> str:
        if not self._actors:
            return "the game is over"
        verbs = " or ".join(f"'{verb}'" for verb in self._verbs)
        return f"the game waits for {verbs} by {' or '.join(map(called, self._actors))}"

    def _impossible(self, verb: str, outcome: str) -> str | None:
        cards = self._chance_cards
        if verb == "die":
            return None if int(outcome) in DIE else "a die shows 1 to 6"
        if verb == "pick":
            return None if outcome in cards else f"there is no {outcome} to pick"
        if in_order(outcome) != in_order(cards):
            counts = ", ".join(
                f"{cards.count(one)} {one}" for one in dict.fromkeys(in_order(cards))
            )
            return f"the {len(cards)} cards to shuffle are {counts}"
        return None

    def _await(self, asked: dict[Actor, tuple[str, ...]]) -> None:
        self._asked, self._actors = asked, tuple(asked)
        self._verbs = tuple(dict.fromkeys(verb for verbs in asked.values() for verb in verbs))

    # What a mode calls, to say what happens next.

    def _ask(self, actor: Actor, *verbs: str) -> None:
        """Several seats may be asked in one move. Then each of them may move, in any order."""
        together = self._asking and isinstance(actor, int) and CHANCE not in self._asked
        self._await({**(self._asked if together else {}), actor: verbs})
        self._asking = True

    def _ask_chance(self, verb: str, cards: str = "") -> None:
        self._ask(CHANCE, verb)
        self._chance_cards = cards

    def _end(self, winners: tuple[int, ...], losers: tuple[int, ...] = ()) -> None:
        self._await({})
        self._winners, self._losers = winners, losers

    def _left_of(self, seat: int) -> int:
        return seat % self.players + 1

    # What a mode supplies. For a move by chance or the table, `seat` is the seat in turn.

    @abstractmethod
    def _set_up(self) -> None:
        """Lay out an empty table and ask for the first shuffle."""

    @abstractmethod
    def _moves(self, seat: int) -> Moves:
        """The legal moves of a seat that may act, or of the table."""

    def _objection(self, seat: int, verb: str, args: Args) -> str | None:
        """Why a move of the right kind by the right actor is still illegal, if it is."""
        return None

    @abstractmethod
    def _play(self, seat: int, verb: str, args: Args) -> None:
        """Make a legal move."""

    @abstractmethod
    def _scores(self) -> list[int]: ...

    @abstractmethod
    def _view(self, seat: int, common: Common) -> V_co:
        """An onlooker is seat 0."""
