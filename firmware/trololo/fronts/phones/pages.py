"""The pages that are connected, and the screens that are waiting to be sent to them."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from trololo.box import Box
from trololo.controls import PersonId
from trololo.fronts.phones.encoding import Encoder, Json, dumps, encoded
from trololo.fronts.phones.looks import Looks, looks_at
from trololo.menus.main import TITLE
from trololo.menus.night.company import shown_name
from trololo.people.roster import Person, name_of
from trololo.stage.questions import Asked
from trololo.stage.stage import Stage
from trololo.units import MS
from trololo.views.blocks import Block, Code, Lobby, Steps, Words
from trololo.views.pictures import Access, Picture, Text, in_a_row, say, who
from trololo.views.questions import Offer
from trololo.views.screen import Moment, Viewer, awaited, offers_for, screen_of
from trololo.views.wording import Locale, words


@dataclass
class Tappable:
    """A question as one page has it."""

    number: int
    """Each page counts its own questions. The box's ids would tell how long others dither."""
    asked: Asked
    offers: tuple[Offer, ...]
    taps: list[str]


@dataclass
class Connection:
    """One page. With no `digest` it is a big screen, or a phone that has no name yet."""

    big: bool
    language: str
    digest: str | None
    claim: PersonId | None = None
    """The person whom it asks to be, until the box or the host answers."""
    avatar: str = ""
    """The one that it picked on the way in."""
    questions: dict[str, Tappable] = field(default_factory=dict)
    """The scene's question under "asked", and any side question under "side"."""
    count: int = 0
    sent: dict[str, Json] = field(default_factory=dict)
    """The last message of each type, so that the same is not sent twice."""


class Pages:
    def __init__(self, box: Box) -> None:
        self._box, self._stage = box, box.stage
        self.open: dict[int, Connection] = {}
        self.lines: list[str] = []
        """For the server, at the end of this step."""
        self.last: dict[str, object] = {}
        """What was last acted on, by topic."""
        self._timed: tuple[Picture, int] | None = None
        self._looks = Looks()
        self._places: dict[int, Person] = {}
        self._recap: tuple[Text, ...] = ()
        """What the whole table was last told had happened."""

    def person(self, page: Connection) -> PersonId | None:
        found = self._stage.roster.with_token(page.digest)
        return found.id if found else None

    def locale(self, page: Connection) -> Locale:
        return replace(self._stage.locale, language=page.language, roomy=True)

    @property
    def admitted(self) -> list[int]:
        """The pages that see the table."""
        return [number for number, page in self.open.items() if page.big or page.digest]

    @property
    def listening(self) -> list[int]:
        """The pages that get the voice: big screens, and the phones of children."""
        children = {one.phone for one in self._stage.roster.people if one.child}
        return [number for number, page in self.open.items() if page.big or page.digest in children]

    def show(self) -> None:
        """Send each page whatever has changed on its screen."""
        stage, party, moment = self._stage, self._stage.party, self._stage.moment
        if party.timing.coming or (self._timed and self._timed[0] != stage.picture):
            self._timed = party.timing.coming
        state = (
            (moment, self._timed, stage.questions.open, tuple(stage.questions.side.values())),
            (stage.roster, stage.table, stage.in_play, stage.settings.language),
            (party.invite, party.connected, party.host, set(party.silent)),
            [(number, page.language, page.digest) for number, page in self.open.items()],
        )
        # Between two questions a scene shows nothing, and the last screen stays up.
        between = not (moment.pictures or moment.questions)
        if (not between or not all(page.sent for page in self.open.values())) and self.is_new(
            "state", state
        ):
            self._show_all(moment)
        # Between one slap and the next nothing is sent, so that the next lamp waits for nothing.
        if not moment.racing and self.is_new("lamps", self._box.lamps):
            self.send(self.admitted, {"type": "lamps", "lit": sorted(self._box.lamps)})
        if self.is_new("probe", party.timing.probe) and party.timing.probe:
            phones = [number for number, page in self.open.items() if page.digest]
            self.send(phones, {"type": "probe", "time": party.timing.probe // MS})
        if self.is_new("caption", party.caption) and party.caption and stage.now < party.caption[1]:
            self._box.call_at(party.caption[1], lambda: None)
            for number in self.admitted:
                told = words(party.caption[0], self.locale(self.open[number]))
                self.send([number], {"type": "told", "text": told})

    def _show_all(self, moment: Moment) -> None:
        stage, scene, locale = self._stage, self._stage.game, self._stage.locale
        shared: dict[str, Json] = {}
        self._looks, self._places = looks_at(stage), _places(stage)
        recap = self._last_news(moment)
        for number, page in self.open.items():
            if not (page.big or page.digest):
                here = stage.party.connected
                names = [one.name for one in stage.roster.known if one.id not in here]
                self._send_new(number, {"type": "hello", "names": names, "free": self._looks.free})
                continue
            own_locale = replace(locale, language=page.language, roomy=True)
            if page.language not in shared:
                shared[page.language] = self._table(moment, recap, own_locale)
            screen = self._screen(page, moment, own_locale)
            self._send_new(number, {"type": "screen", **shared[page.language], **screen})
            if page.big:
                self._send_new(number, self._invite(own_locale))
            elif scene:
                pages = tuple(scene.mode.how_to_play(scene.setup.options))
                self._send_new(number, _rules(scene.mode.pictured_steps, pages, page.language))
        for asked in stage.questions.open:
            if asked.shown_at is None and (seat := asked.question.owner):
                self._note_shown(asked, seat)

    def _last_news(self, moment: Moment) -> Text | None:
        """What has just happened, while a player thinks. The table's own screen has said it."""
        said = (one for one in screen_of(moment, Viewer()).main if isinstance(one, Words))
        news = tuple(one.text for one in said if one.news and isinstance(one.text, Text))
        if self.is_new("game", self._stage.game and self._stage.game.setup):
            self._recap = ()
        if self._stage.game and news and all(one.seconds is not None for one in moment.questions):
            self._recap = news
        thinking = any(one.awaited for one in moment.questions)
        return in_a_row(*self._recap) if thinking and self._recap not in ((), news) else None

    def _invite(self, locale: Locale) -> Json:
        """The code that stays on a big screen. In a game there is no room for its address."""
        invite = self._stage.party.invite
        address = f"{invite.host}/j/{invite.code}" if invite and not self._stage.game else ""
        text = words(say("phones.scan"), locale) if invite else ""
        return {"type": "invite", "rows": invite and invite.qr, "text": text, "address": address}

    def _note_shown(self, asked: Asked, seat: int) -> None:
        stage = self._stage
        if stage.is_off_panel(seat) and stage.party.hears(stage.person_at(seat)):
            asked.shown_at = stage.now
            self._box.clock.post(lambda: None)  # so that the scene hears of it

    def _table(self, moment: Moment, recap: Text | None, locale: Locale) -> Json:
        """What all screens share: the title, the players and what lies on the table."""
        stage, standing = self._stage, moment.standing
        scene, party, seated = stage.game, stage.party, self._places
        connected = [seat for seat, one in seated.items() if one.id in party.connected]
        return {
            "mode": scene and scene.mode.number,
            "title": words(scene.mode.title if scene else TITLE, locale),
            "seats": [
                {
                    "seat": seat,
                    "name": words(who(seat) if seat > 0 else name_of(seated[seat]), locale),
                    "count": standing.counts.get(seat),
                    "look": self._looks.of(max(seat, 0), -seat),
                    "cards": standing.cards.get(seat, 0),
                    "role": standing.roles.get(seat),
                    "away": seat in seated and self._is_away(seat, seated[seat].id),
                    "bot": seat in locale.bots,
                    "child": seat in seated and seated[seat].child,
                    "host": seat in seated and seated[seat].id == party.host,
                }
                for seat in (scene.setup.seats if scene else connected)
            ],
            "at": self._timed and self._timed[1] / MS,
            "standing": encoded(standing.table, locale, self._looks),
            "recap": words(recap, locale) if recap else "",
        }

    def _is_away(self, seat: int, person: PersonId) -> bool:
        stage = self._stage
        gone = stage.needs_phone(person) and not stage.party.hears(person)
        return gone or (stage.game is not None and seat in stage.game.absent)

    def _screen(self, page: Connection, moment: Moment, locale: Locale) -> Json:
        stage, party, person = self._stage, self._stage.party, self.person(page)
        viewer = Viewer(person, stage.seat_of(person), person is not None and person == party.host)
        screen = screen_of(moment, viewer)
        if person is None:
            return {"main": encoded(self._on_the_wall(screen.main), locale, self._looks)}
        question, hand = screen.question, screen.hand
        asked = next((one for one in stage.questions.open if one.question is question), None)
        own_main = question is not None and (question.private or not question.picture)
        if stage.game and not viewer.seat and not moment.open_cards:
            hand = (Words(self._watching(person), "note"),)
        seat = next((seat for seat, one in self._places.items() if one.id == person), None)
        others = [one for one in party.connected if one != person] if viewer.host else []
        # Whoever is asked has no use for the news, but a learner needs the coach's last line.
        return ({"recap": ""} if asked and not stage.practice else {}) | {
            "main": [] if own_main else encoded(screen.main, locale, self._looks),
            "hand": encoded(hand, locale, self._looks),
            "asked": self._ask(page, "asked", asked, screen.main * own_main, screen.offers, locale),
            "side": self._ask(page, "side", *self._side(viewer, bool(question)), locale),
            "own": {
                "seat": seat,
                "name": stage.roster[person].name,
                "look": self._looks.of(None, person),
                "free": self._looks.free,
                "host": viewer.host,
                "child": stage.roster[person].child,
                "others": [{"person": one, "name": stage.roster[one].name} for one in others],
                "pad": screen.pad,
                "menu": stage.in_play and bool(viewer.seat or viewer.host),
            },
        }

    def _watching(self, person: PersonId) -> Text:
        stage, night = self._stage, self._stage.roster.night
        if night and night.next and (backed := dict(night.next.backing).get(person)):
            return say("night.phone.watching", whom=shown_name(stage, backed))
        return say("phones.watching")

    def _on_the_wall(self, main: tuple[Block, ...]) -> tuple[Block, ...]:
        """Between games, a big screen has the lobby in place of the main menu and of the code."""
        stage, host = self._stage, self._stage.party.host
        if stage.game or not any(isinstance(one, Lobby | Code) for one in main):
            return main
        hosting = say("phones.lobby_host", name=name_of(stage.roster[host])) if host else None
        return Lobby(), Words(say("phones.lobby")), Words(hosting, "body")

    def _side(
        self, viewer: Viewer, busy: bool
    ) -> tuple[Asked | None, tuple[Block, ...], tuple[Offer, ...]]:
        """The first side question that this viewer may answer, with its heading and offers."""
        stage = self._stage
        absent = stage.questions.side.get("absent")
        if absent and viewer.seat in stage.waiting_for:
            nudge = Words(awaited(stage.waiting_for, viewer), "body")
            return (absent, (nudge,), ()) if busy else (None, (), ())
        for asked in stage.questions.side.values():
            if offers := offers_for(asked.question, viewer, Access.PLAYERS):
                return asked, (Words(asked.question.prompt, "body"),), offers
        # Somebody who has a question of their own on the screen must still see who is awaited.
        if absent and busy:
            return absent, (Words(absent.question.prompt, "body"),), ()
        return None, (), ()

    def _ask(
        self,
        page: Connection,
        place: str,
        asked: Asked | None,
        main: tuple[Block, ...],
        offers: tuple[Offer, ...],
        locale: Locale,
    ) -> Json | None:
        before = page.questions.pop(place, None)
        if asked is None:
            return None
        # A tap on "I'm in" must not be lost because a neighbour's came first.
        own = [one for one in offers if one.person and not asked.question.seats]
        same = before and (
            before.asked is asked or (own and own == [o for o in before.offers if o.person])
        )
        if not same:
            page.count += 1
        encoder, number = (
            Encoder(locale, self._looks),
            before.number if before and same else page.count,
        )
        page.questions[place] = Tappable(number, asked, offers, encoder.taps)
        return {"id": number, **encoder.asked(asked.question, main, offers)}

    def dismiss(self, number: int, why: str) -> None:
        self.send([number], {"type": why})
        self.command(drop=number)
        del self.open[number]

    def is_new(self, topic: str, value: object) -> bool:
        before, self.last[topic] = self.last.get(topic), value
        return value != before

    def send(self, numbers: list[int], message: Json) -> None:
        if numbers:
            self.lines.append(f"{','.join(map(str, numbers))} {dumps(message)}\n")

    def command(self, **fields: object) -> None:
        self.lines.append(f"{dumps(fields)}\n")

    def _send_new(self, number: int, message: Json) -> None:
        sent, kind = self.open[number].sent, str(message["type"])
        if sent.get(kind) != message:
            sent[kind] = message
            self.send([number], message)


def _places(stage: Stage) -> dict[int, Person]:
    """Who has each seat, and then those with a phone and no seat, under negative numbers."""
    seated = dict(sorted(stage.seated.items()))
    others = sorted(set(stage.party.connected) - {one.id for one in seated.values()})
    return seated | {-one: stage.roster[one] for one in others}


@lru_cache(maxsize=4)
def _rules(steps: Steps, pages: tuple[Text, ...], language: str) -> Json:
    locale = Locale(language, roomy=True)
    in_full = [words(page, locale) for page in pages]
    return {"type": "rules", "steps": encoded((steps,), locale, Looks()), "pages": in_full}
