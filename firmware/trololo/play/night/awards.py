"""A different award for each person, from what happened in the night. Every one is praise."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import accumulate

from trololo.controls import PersonId
from trololo.engine.cards import CARDS
from trololo.people.night import MOST_GUESTS, SLAP, Night
from trololo.play.mode import Catalogue
from trololo.views.pictures import Text, say
from trololo.views.wording import entries

EAGER = "night.eager"
"""The feat of being the first to be ready for a game."""
DOG = "night.dog"
PRIZED = ("bluff.bluff", "psychedelic.memory")
"""The feats that are given out first. The rest go by the size of their numbers."""


@dataclass(frozen=True)
class Prize:
    """`earners` are those who may be given it, each with the number that its words tell."""

    name: str
    art: str
    earners: Mapping[PersonId, int]
    game: Text | None = None
    key: str = field(default="", kw_only=True)
    """Where its words are, if not under its name."""

    @property
    def title(self) -> Text:
        return say(self._words, game=self.game or "")

    def why(self, person: PersonId) -> Text:
        key = "night.award.keepsake_why" if "keepsake" in self.name else f"{self._words}_why"
        number = abs(self.earners[person])
        return say("night.thanks") if "keepsake" in key and not number else say(key, n=number)

    @property
    def _words(self) -> str:
        area, _, name = (self.key or self.name).partition(".")
        return f"{area}.award.{name}"


def awards(night: Night, modes: Catalogue) -> dict[PersonId, Prize]:
    """One for each person in the standings. Of all the ways to do that, it uses the best prizes."""
    people = [one for one in night.ranked if one in night.people]
    people += [one for one in night.ranked if one > 0 and one not in people]
    people, given = people[:MOST_GUESTS], dict[PersonId, Prize]()

    def give(prize: Prize, asked: set[PersonId]) -> bool:
        """Somebody who has a prize already takes this one, if theirs can go to somebody else."""
        for person in sorted(filter(prize.earners.__contains__, people), key=given.__contains__):
            if person not in asked:
                asked.add(person)
                if person not in given or give(given[person], asked):
                    given[person] = prize
                    return True
        return False

    for prize in _prizes(night, modes):
        give(prize, set())
    return {person: given[person] for person in night.ranked if person in given}


def _prizes(night: Night, modes: Catalogue) -> Iterator[Prize]:
    """From the most telling down. The champion has the podium, so feats come first."""
    people = [one for one in night.ranked if one > 0]
    feats = {one: dict(night[one].feats) for one in people}
    icons = {mode.name: mode.icon for mode in modes.values()}

    def holders(feat: str) -> dict[PersonId, int]:
        return {one: feats[one][feat] for one in people if feat in feats[one]}

    yield Prize(SLAP, "hand", _best(holders(SLAP)))
    done = dict.fromkeys(feat for one in people for feat in feats[one])
    for feat in sorted(done, key=lambda feat: (feat not in PRIZED, -max(holders(feat).values()))):
        area, _, name = feat.partition(".")
        # An added mode may have been removed since, or may lack the words.
        if area in icons and all(
            f"{area}.award.{name}{end}.en" in entries() for end in ("", "_why")
        ):
            yield Prize(feat, icons[area], _best(holders(feat)))

    points = {one: night[one].points for one in people}
    yield Prize(
        "night.champion", "trophy", {p: points[p] for p in people if night.place_of(p) == 1}
    )
    games = night.played
    right = {p: sum(dict(g.backing).get(p) in g.winners for g in games) for p in people}
    yield Prize("night.oracle", "check", _best(right))
    yield Prize("night.climber", "flag", _best({one: _climb(night, one) for one in people}))
    yield Prize(DOG, "D", holders(DOG))
    for place, name in enumerate(("night.gold", "night.silver", "night.bronze"), 1):
        for mode in (one for one in modes.values() if place == 1 or not one.luck):
            earners = {
                one: place
                for game in games
                for one, at in zip(game.players, game.places, strict=True)
                if game.mode == mode.number and at == place and (at == 1 or at < len(game.players))
            }
            yield Prize(f"{name}.{mode.name}", mode.icon, earners, mode.title, key=name)
    yield Prize(EAGER, "clock", _best(holders(EAGER)))
    backed = {one: sum(bool(dict(game.backing).get(one)) for game in games) for one in people}
    yield Prize("night.fan", "shout", {one: n for one, n in backed.items() if n})
    stayed = (one for one in people if games[1:] and all(one in game.players for game in games))
    yield Prize("night.tireless", "play", dict.fromkeys(stayed, len(games)))

    # A short night of twelve has too few deeds to go round, and a latecomer may have none.
    earners = {one: night.games_of(one) for one in people}
    for number in range(1, MOST_GUESTS + 1):
        yield Prize(f"night.keepsake{number}", CARDS[number % len(CARDS)], earners)


def _best(numbers: Mapping[PersonId, int]) -> dict[PersonId, int]:
    return {one: n for one, n in numbers.items() if n and n == max(numbers.values())}


def _climb(night: Night, person: PersonId) -> int:
    """How many places they have risen since they stood lowest after a game of their own."""
    totals = {
        one: list(accumulate(dict(game.gains).get(one, 0) for game in night.played))
        for one in night.ranked
    }
    places = [
        1 + sum(others[at] > own for others in totals.values())
        for at, own in enumerate(totals[person])
    ]
    held = [places[at] for at, game in enumerate(night.played) if person in dict(game.gains)]
    return max(*held, places[-1]) - places[-1] if held else 0
