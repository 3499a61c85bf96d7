"""A game night as one value: who takes part, their points, and the game that is next.

It is a part of the roster, so a finished game and its points are saved together. A bot takes part
under a negative id, which is minus its seat.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from trololo.controls import NOBODY, PersonId
from trololo.people.cast import Setup, Way

MOST_GUESTS = 12
LENGTHS = (15, 30, 45)
"""In minutes."""
BY_PLACE = (5, 3, 2)
FOR_PLAYING = 1
"""Points for any later place, and for the last."""
FOR_LUCK = 2
"""Points for winning a game of luck, or for backing a winner."""
FINAL_FACTORS = range(2, 10)

SLAP = "night.slap"
"""The feat of the quickest slap. Its number is minus the milliseconds, so that more is better."""

Feats = tuple[tuple[str, int], ...]


@dataclass(frozen=True)
class Guest:
    id: PersonId
    here: bool = True
    """False once they have left. Their points wait for them."""
    points: int = 0
    sat_out: int = 0
    """How many games they have sat out. A latecomer starts level with the others."""
    feats: Feats = ()
    """Their best number for each thing that an award is given for."""
    declined: bool = False
    """They left by their own choice, so only they can put themselves back."""
    asleep: bool = False
    """They are left out while their phone is off, and are back as soon as it connects."""


@dataclass(frozen=True)
class Round:
    """One game of the night, from its opening screen to its points."""

    mode: int
    factor: int = 1
    """What its points are multiplied by. It is over 1 only in the final."""
    players: tuple[PersonId, ...] = ()
    """In the order of play. Nobody, until the game has started."""
    backing: tuple[tuple[PersonId, PersonId], ...] = ()
    """Each person who sits out, and the player whom they back, or NOBODY."""
    places: tuple[int, ...] = ()
    """Each player's place from 1, or 0 for one who was away at the end."""
    gains: tuple[tuple[PersonId, int], ...] = ()
    seconds: int = 0
    """How long it took, with its opening and its standings."""

    @property
    def is_final(self) -> bool:
        return self.factor > 1

    @property
    def winners(self) -> tuple[PersonId, ...]:
        return tuple(one for one, at in zip(self.players, self.places, strict=True) if at == 1)


@dataclass(frozen=True)
class Night:
    way: Way
    minutes: int
    guests: tuple[Guest, ...] = ()
    played: tuple[Round, ...] = ()
    next: Round | None = None
    dog: PersonId = NOBODY
    """Who acts the dog in the next game that they play."""
    over: bool = False
    """Only the podium and the awards are left."""

    def __contains__(self, person: PersonId) -> bool:
        return any(one.id == person for one in self.guests)

    def __getitem__(self, person: PersonId) -> Guest:
        return next((one for one in self.guests if one.id == person), Guest(person, here=False))

    # Coming and going.

    @property
    def present(self) -> tuple[PersonId, ...]:
        return tuple(one.id for one in self.guests if one.here)

    @property
    def people(self) -> tuple[PersonId, ...]:
        """Those who are present, without the bots."""
        return tuple(one for one in self.present if one > 0)

    def with_guest(self, person: PersonId, here: bool = True) -> "Night":
        night = self if person in self else replace(self, guests=(*self.guests, Guest(person)))
        if not here or self[person].here:
            return night.changed(person, here=here)
        level = min((self[one].sat_out for one in self.present), default=0)
        sat_out = max(self[person].sat_out, level)
        return night.changed(person, here=True, sat_out=sat_out, declined=False, asleep=False)

    def without(self, people: Iterable[PersonId]) -> "Night":
        night = self
        for person in people:
            night = night.with_guest(person, here=False)
        return night

    def with_sleepers(self, connected: Collection[PersonId]) -> "Night":
        """Notes who has been left out, not by their own choice, and has no phone connected."""
        guests = (
            one if one.here or one.declined or one.id in connected else replace(one, asleep=True)
            for one in self.guests
        )
        return replace(self, guests=tuple(guests))

    def forgetting(self, person: PersonId) -> "Night":
        return replace(self, guests=tuple(one for one in self.guests if one.id != person))

    def handed_over(self, old: PersonId, new: PersonId) -> "Night":
        """All that `old` has done was done by `new`, unless `new` has a record of their own."""
        if not self.games_of(old) or self.games_of(new):
            return self

        def now(person: PersonId) -> PersonId:
            return new if person == old else person

        played = (
            replace(
                game,
                players=tuple(map(now, game.players)),
                backing=tuple((now(one), now(backed)) for one, backed in game.backing),
                gains=tuple((now(one), gain) for one, gain in game.gains),
            )
            for game in self.played
        )
        night = self.forgetting(new).changed(old, id=new)
        return replace(night, played=tuple(played), dog=now(self.dog))

    def games_of(self, person: PersonId) -> int:
        """How many finished games they have played or sat out."""
        return sum(person in dict(game.gains) for game in self.played)

    def changed(self, person: PersonId, **fields: Any) -> "Night":
        guests = (replace(one, **fields) if one.id == person else one for one in self.guests)
        return replace(self, guests=tuple(guests))

    def with_feat(self, person: PersonId, feat: str, number: int) -> "Night":
        """The greatest number is kept."""
        feats = dict(self[person].feats)
        feats[feat] = max(number, feats.get(feat, number))
        return self.changed(person, feats=tuple(feats.items()))

    # Who plays.

    def line_up(self, seats: int) -> list[PersonId]:
        """The players of the next game. Those who have sat out least sit out now.

        A latecomer always plays, and so do the two leaders in the final. Otherwise it is the
        leaders who sit out first, so that their turn is behind them by the final.
        """
        final = self.next is not None and self.next.is_final
        leaders = [one for one in self.ranked if one in self.present][:2] if final else []
        before = {one for game in self.played[-1:] for one, _ in game.gains}

        def claim(person: PersonId) -> tuple[int, ...]:
            guest = self[person]
            points = guest.points if final else -guest.points
            is_new, is_dog = person not in before, person == self.dog
            return person in leaders, is_new, guest.sat_out, is_dog, points

        return sorted(self.present, key=claim, reverse=True)[:seats]

    def owns(self, setup: Setup) -> bool:
        """Whether this is the game that the night has started."""
        game = self.next
        return (
            game is not None
            and game.mode == setup.mode
            and tuple(max(one, NOBODY) for one in game.players) == setup.cast
        )

    def dog_at(self, setup: Setup) -> int | None:
        """The dog's seat, if this is the night's game and the dog plays in it."""
        if self.next and self.dog in self.next.players and self.owns(setup):
            return setup.seats[self.next.players.index(self.dog)]
        return None

    # Points.

    @property
    def ranked(self) -> list[PersonId]:
        """All who are here, and any people who left with points, from the best down."""
        listed = (one for one in self.guests if one.here or (one.points and one.id > 0))
        return [one.id for one in sorted(listed, key=lambda one: -one.points)]

    def place_of(self, person: PersonId) -> int:
        return 1 + sum(self[one].points > self[person].points for one in self.ranked)

    @property
    def final_factor(self) -> int:
        """The least with which the runner-up can still overtake, up to a limit."""
        points = sorted((self[one].points for one in self.present), reverse=True)
        first, second, *_ = *points, 0, 0
        swing = BY_PLACE[0] - FOR_PLAYING
        enough = (factor for factor in FINAL_FACTORS if factor * swing > first - second)
        return next(enough, FINAL_FACTORS[-1])

    def with_result(self, places: Sequence[int], luck: bool) -> "Night":
        """The game that was started has ended with its players in these places."""
        assert self.next is not None
        game = replace(self.next, places=tuple(places))
        gains = {
            one: game.factor * points_for(place, len(places), luck)
            for one, place in zip(game.players, places, strict=True)
        }
        backers: Mapping[PersonId, PersonId] = dict(game.backing)
        for one, backed in backers.items():
            gains[one] = game.factor * FOR_LUCK * (backed in game.winners)
        guests = tuple(
            replace(
                one,
                points=one.points + gains.get(one.id, 0),
                sat_out=one.sat_out + (one.id in backers),
            )
            for one in self.guests
        )
        return replace(
            self,
            guests=guests,
            played=(*self.played, replace(game, gains=tuple(gains.items()))),
            next=None,
            dog=NOBODY if self.dog in game.players else self.dog,
            over=game.is_final,
        )


def points_for(place: int, players: int, luck: bool) -> int:
    if not place:
        return 0
    if luck:
        return FOR_LUCK if place == 1 else FOR_PLAYING
    on_the_podium = place == 1 or (place < players and place <= len(BY_PLACE))
    return BY_PLACE[place - 1] if on_the_podium else FOR_PLAYING


def places_of(
    scores: Sequence[int], winners: Collection[int], losers: Collection[int]
) -> list[int]:
    """Each player's place. The winners share the first, and others who tie share the lower one.

    The winners' own score shows whether high or low is good. If it is neither the highest nor the
    lowest, the scores say nothing about the others.
    """
    won = {scores[player - 1] for player in winners}
    sign = (won == {max(scores)}) - (won == {min(scores)})
    merits = [
        (player in winners, player not in losers, sign * score)
        for player, score in enumerate(scores, 1)
    ]
    return [1 if merit[0] else sum(other >= merit for other in merits) for merit in merits]
