"""What each screen is shown. This is the one filter: pages get nothing that they must hide.

All screens share what is public. A phone gets, besides, its own seat's hand and question.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from trololo.engine.cards import CARDS
from trololo.fronts.panel.screen import Locale
from trololo.fronts.phones.asking import Asking, draw_question, own_offers
from trololo.fronts.phones.drawing import blocks_of, drawn, dumps
from trololo.menus.main import TITLE
from trololo.play.dealt import DealtScene
from trololo.play.scene import GameScene
from trololo.stage.questions import Asked
from trololo.stage.stage import Stage
from trololo.units import MS
from trololo.views.blocks import Block, Cards, Emblem, Pad, Words, faces, who
from trololo.views.game_pictures import Counts, Lineup, Outcome
from trololo.views.pictures import Blank, Menu, Message, Picture, say
from trololo.views.wording import words


class Screens:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._picture: Picture = stage.panel.picture
        self._timed: tuple[Picture, int] | None = None
        self.racing = False
        self._choosers: tuple[int, ...] = ()
        self._counts: Picture | None = None
        self._standing: tuple[Block, ...] = ()
        self._hands: dict[int, tuple[Block, ...]] = {}
        self._numbers: dict[int, tuple[Asked | None, int]] = {}
        self._known: tuple[object, ...] | None = None
        self._shared: dict[Locale, tuple[str, tuple[Block, ...]]] = {}
        self._askings: dict[tuple[object, ...], Asking] = {}

    def refresh(self, locale: Locale) -> None:
        """Take in the table as it now is."""
        stage, scene = self._stage, self._stage.game
        picture = stage.panel.picture
        if stage.party.coming:
            picture = (timed := stage.party.coming)[0]
            self._timed = timed
        elif self._timed and self._timed[0] != picture:
            self._timed = None
        self._choosers = self._find_choosers(picture)
        if picture.secret:
            picture = Blank()
        # After the first slap a race is no longer open, but the others have yet to slap.
        closing = self.racing and picture == self._picture and not stage.questions.open
        self.racing = stage.race is not None or closing
        self._picture, self._shared = picture, {}
        ids = {asked.id for asked in stage.questions.open}
        self._askings = {key: one for key, one in self._askings.items() if key[0] in ids}
        telling = bool(scene and scene.told) and not isinstance(picture, Counts | Outcome)
        known = (scene, scene.game, len(scene.session.moves), telling) if scene else None
        if telling and type(picture) is type(self._counts):  # such as a track, as the runners step
            self._counts = picture
        if known != self._known:
            if not (scene and self._known and scene is self._known[0]):
                self._counts, self._standing, self._hands = None, (), {}
            self._known = known
            if scene:
                self._follow(scene, telling, locale)

    def _find_choosers(self, picture: Picture) -> tuple[int, ...]:
        """Those whose secrets the panel is waiting on, unless it asks the others to look away."""
        stage, party = self._stage, self._stage.party
        seats = tuple(one.question.seats[0] for one in stage.questions.open if one.question.private)
        if picture.secret:
            return seats or (picture.secret,)
        return seats if party.seats.issuperset(seats) or stage.shows_how else ()

    def _choosing(self, locale: Locale) -> Iterator[Block]:
        party, scene, seats = self._stage.party, self._stage.game, self._choosers
        if self._stage.shows_how and (asking := self.asking(seats[0], locale)):
            yield from map(_to_look_at, asking.blocks)
            return
        if gone := tuple(seat for seat in seats if seat in party.seats - party.present):
            yield from (Emblem("warning"), Words(who(gone)), Words(say("phones.gone"), "body"))
            return
        doing = "looking" if scene and scene.told else "choosing"
        yield Words(say(f"phones.{'all' if seats[1:] else 'is'}_{doing}", seat=seats))
        if isinstance(scene, DealtScene) and scene.mode.table and not scene.told:
            yield from scene.mode.table(scene.public, scene.setup)
        else:
            yield Emblem("eye")

    def _follow(self, scene: GameScene[Any], telling: bool, locale: Locale) -> None:
        """Until a move has been told, new counts and new cards would give its ending away."""
        if not telling:
            counts = scene.counts()
            self._counts = None if isinstance(counts, Message) else counts
        if not isinstance(scene, DealtScene):
            return
        if scene.mode.standing and not telling:
            self._standing = tuple(scene.mode.standing(scene.public, scene.setup))
        for seat in scene.people:
            picture = scene.hand(scene.player(seat))
            blocks = blocks_of(picture, locale) if picture else ()
            cards = [one for one in blocks if _is_hand(one)]
            if telling and cards and (before := self._hands.get(seat)):
                kept = Counter(_letters(cards[0])) & Counter(_letters(before[0]))
                cards = [Cards(faces("".join(kept.elements())), "hand")]
            self._hands[seat] = tuple(cards) or blocks

    def holds_cards(self, seat: int) -> bool:
        return any(map(_is_hand, self._hands.get(seat, ())))

    def of_all(self, locale: Locale) -> str:
        return f'{{"type":"screen",{self._public(locale)[0]}}}'

    def of_seat(self, seat: int, locale: Locale) -> str:
        stage, scene = self._stage, self._stage.game
        public, main = self._public(locale)
        asking = self.asking(seat, locale)
        hand = self._hands.get(seat, ())
        if scene and seat not in scene.people:
            hand = (Words(say("phones.watching"), "note"),)
        if isinstance(self._picture, Outcome) or (asking and any(map(_is_hand, asking.blocks))):
            hand = ()
        plays = scene is not None and stage.in_play and seat in scene.people
        pad = plays and seat in stage.party.slappers and (self.racing or Pad() in main)
        own = dumps({"seat": seat, "pad": pad, "menu": stage.in_play})
        asked = f'{{"id":{self.number(seat)},{asking.json[1:]}' if asking else "null"
        return (
            f'{{"type":"screen",{public},"own":{own},"hand":{drawn(hand, locale)},"asked":{asked}}}'
        )

    def question(self, seat: int) -> Asked | None:
        stage = self._stage
        asked = stage.questions.of(seat) or stage.questions.of(None)
        return None if stage.local else asked

    def number(self, seat: int) -> int:
        """Each seat counts its own questions. The box's ids would tell how long others dither."""
        asked, (before, count) = self.question(seat), self._numbers.get(seat, (None, 0))
        if asked is None or asked is before:
            new = False
        else:  # a tap on "I'm in" must not be lost because a neighbour's came first
            own = own_offers(asked, seat)
            new = not (own and before and own == own_offers(before, seat))
        self._numbers[seat] = asked, count + new
        return count + new

    def asking(self, seat: int, locale: Locale) -> Asking | None:
        if not (asked := self.question(seat)):
            return None
        question = asked.question
        offers = [offer for offer in question.offers_to(seat) if not offer.local]
        # What passes by itself is for all to see, so nobody hurries it along from a phone.
        if question.seconds and not question.private and [o.value for o in offers] == ["next"]:
            return None
        key = (asked.id, locale, *(offer.value for offer in offers))
        if key not in self._askings:
            mode = self._stage.game.mode if self._stage.game else None
            self._askings[key] = draw_question(question, offers, mode, locale)
        return self._askings[key]

    def _public(self, locale: Locale) -> tuple[str, tuple[Block, ...]]:
        if locale not in self._shared:
            stage, scene, counts = self._stage, self._stage.game, self._counts
            main = (
                tuple(self._choosing(locale))
                if self._choosers
                else blocks_of(self._picture, locale)
            )
            if stage.local and isinstance(menu := self._picture, Menu):
                main = (Emblem("box"), Words(menu.title), Words(say("phones.at_the_box"), "note"))
            standing = self._standing
            if isinstance(counts, Counts):
                standing = (Words(counts.title, "note"), Words(counts.note, "note"))
            elif counts and not isinstance(counts, Lineup):
                standing = tuple(
                    [one for one in blocks_of(counts, locale) if not isinstance(one, Words)][:1]
                )
            elif not scene and isinstance(self._picture, Menu) and stage.party.invite:
                standing = blocks_of(stage.party.invite, locale)[:-1]  # a TV knows its address
            facts = {
                "mode": scene and scene.mode.number,
                "title": words(scene.mode.title if scene else TITLE, locale),
                "seats": self._seats(locale),
                "at": self._timed and self._timed[1] / MS,
            }
            parts = f'"main":{drawn(main, locale)},"standing":{drawn(standing, locale)}'
            self._shared[locale] = f"{dumps(facts)[1:-1]},{parts}", main
        return self._shared[locale]

    def _seats(self, locale: Locale) -> list[dict[str, object]]:
        party, scene = self._stage.party, self._stage.game
        counts = dict(self._counts.rows) if isinstance(self._counts, Counts) else {}
        lineup = self._counts if isinstance(self._counts, Lineup) else None
        roles = dict(zip(lineup.seats, lineup.cards, strict=False)) if lineup else {}
        away = party.seats - party.present - set(locale.bots)
        return [
            {
                "seat": seat,
                "name": words(who(seat), locale),
                "count": counts.get(seat),
                "role": roles.get(seat) if roles.get(seat) in set(CARDS) else None,
                "away": seat in away,
                "bot": seat in locale.bots,
            }
            for seat in (scene.setup.seats if scene else sorted(party.present))
        ]


def _to_look_at(block: Block) -> Block:
    if not isinstance(block, Cards):
        return block
    return replace(block, cards=tuple(replace(card, answers=()) for card in block.cards))


def _is_hand(block: Block) -> bool:
    return isinstance(block, Cards) and block.shape == "hand"


def _letters(block: Block) -> str:
    return "".join(card.face for card in block.cards) if isinstance(block, Cards) else ""
