"""A phone and the big screen, as the `box` fixture gives them to a test.

See docs/develop/testing.md.
"""

from typing import Protocol

from trololo.engine.cards import CARDS
from trololo.units import MS, SECOND
from trololo_sim.phones import Json, Network
from trololo_sim.phones import Phone as Page

TOLD_FOR = 3 * SECOND
"""How long a page shows a note on what somebody did."""
ANSWER = 0.15


class Table(Protocol):
    """What a screen needs of the simulated box."""

    def wait(self, seconds: float) -> None: ...

    def _serve_phones(self) -> Network: ...

    def _slap_on_phone(self, page: Page, time: float) -> None: ...

    def _words(self, key: str) -> str: ...


class BigScreen:
    """A page that shows the table."""

    def __init__(self, box: Table, big: bool = True) -> None:
        self._box = box
        self._page = Page(box._serve_phones(), lambda: MS // 10, big=big, language=None)
        box.wait(ANSWER)

    @property
    def text(self) -> str:
        """All the words on its screen, a line for each phrase."""
        screen, page = self._screen, self._page
        lines = [screen.get("title"), screen.get("text"), *screen.get("names", ())]
        for seat in screen.get("seats", ()):
            lines.append(seat["name"] + ("" if seat["count"] is None else f" {seat['count']}"))
        blocks = [*self._main, *screen.get("standing", ()), *screen.get("hand", ())]
        for block in blocks + (screen.get("side") or {}).get("main", []):
            lines += self._lines(block)
        lines += [screen.get("recap"), *map(page.invite.get, ("text", "address") if screen else ())]
        lines += [part for _, offer in self._offers for part in (offer["label"], offer["detail"])]
        lines += [
            text for at, text in page.told if screen and page.room.clock.now() < at + TOLD_FOR
        ]
        return "\n".join(line for line in lines if line and line.strip())

    def come_back(self) -> None:
        """Connect again, after `leave` or a restart of the box."""
        self._box._serve_phones()
        if not self._connected:
            self._page.screen, self._page.told = {}, []
            self._page.connect()
            self._box.wait(ANSWER)

    @property
    def _connected(self) -> bool:
        return self._page.number in self._page.room.connected

    @property
    def _screen(self) -> Json:
        return self._page.screen if self._connected else {}

    @property
    def _main(self) -> list[Json]:
        return list((self._screen.get("asked") or {}).get("main") or self._screen.get("main", ()))

    @property
    def _offers(self) -> list[tuple[Json, Json]]:
        """Each button, with the question that it answers."""
        questions = filter(None, map(self._screen.get, ("asked", "side")))
        return [(asked, offer) for asked in questions for offer in asked["offers"]]

    def _name(self, face: str | None) -> str:
        return self._box._words(f"common.card.{face}") if face and face in CARDS else ""

    def _lines(self, block: Json) -> list[str]:
        match block["kind"]:
            case "words":
                return [block["text"]]
            case "cards":
                cards = (
                    f"{self._name(one['face'])} {one['label']}".strip() for one in block["cards"]
                )
                return [block["label"], *cards]
            case "lines":
                rows = ((one["label"], one["value"], one["note"]) for one in block["lines"])
                return [" ".join(filter(None, row)) for row in rows]
            case "pile":
                return [block["label"]]
            case "posters":
                return [one[part] for one in block["posters"] for part in ("title", "detail")]
            case "steps":
                steps = ((*one["picture"], {"kind": "words", **one}) for one in block["steps"])
                return [line for step in steps for one in step for line in self._lines(one)]
            case "course":
                return [runner["label"] for runner in block["runners"]]
        return []


class Phone(BigScreen):
    """One person's phone."""

    def __init__(self, box: Table, name: str) -> None:
        super().__init__(box, big=False)
        self.rename(name)

    @property
    def hand(self) -> str:
        """The letters of the cards that it shows as its own."""
        blocks = (*self._main, *self._screen.get("hand", ()))
        hand = next((block["cards"] for block in blocks if block.get("shape") == "hand"), ())
        return "".join(card["face"] for card in hand)

    @property
    def menu(self) -> list[str]:
        """The labels of all that it can choose now: first any cards, and then the buttons."""
        return list(self._taps)

    def choose(self, label: str) -> None:
        """Tap this label of `menu`, once the screen has been up long enough to take a tap."""
        own = self._screen.get("own") or {}
        if label == self._box._words("game.paused") and own.get("menu"):
            self._say(type="menu")
            return
        if label not in self._taps:
            raise AssertionError(f"no choice {label!r} among {self.menu}")
        asked, tap = self._taps[label]
        self._box.wait(asked["wait"] / 1000)
        self._say(type="answer", question=asked["id"], tap=tap)

    def slap(self, time: float) -> None:
        """Slap at this time after the last card appeared."""
        self._box._slap_on_phone(self._page, time)

    def leave(self) -> None:
        """The phone goes dark, as when it sleeps or is carried out of the room."""
        self._page.hang_up()
        self._box.wait(ANSWER)

    def rename(self, name: str) -> None:
        self._say(type="name", name=name)

    @property
    def avatar(self) -> str:
        """The name of its owner's picture, such as `fox`."""
        return str(self._screen["own"]["look"][0])

    def pick_avatar(self, avatar: str) -> None:
        """It changes nothing if somebody else at the table has that one."""
        self._say(type="avatar", avatar=avatar)

    def read_rules(self, reading: bool = True) -> None:
        """Open the rules, or close them."""
        self._say(type="rules", open=reading)

    def go_home(self) -> None:
        """Tap Leave, which gives up the phone's place at the table."""
        self._say(type="leave")

    def make_host(self, name: str) -> None:
        """Hand the host's role to this person, who must have a phone connected."""
        others = {one["name"]: one["person"] for one in self._screen["own"]["others"]}
        self._say(type="host", person=others[name])

    def _say(self, **message: object) -> None:
        self._page.say(**message)
        self._box.wait(ANSWER)

    @property
    def _taps(self) -> dict[str, tuple[Json, int]]:
        """A card goes by its name or its place, after its row's label if there are several."""
        asked = self._screen.get("asked") or {"main": []}
        taps: dict[str, tuple[Json, int]] = {}
        rows = [
            one for one in asked["main"] if any(c["tap"] is not None for c in one.get("cards", ()))
        ]
        for row in rows:
            for card in row["cards"]:
                label = card["label"] if card["label"].isdigit() else self._name(card["face"])
                label = f"{row['label']}: {label}" if rows[1:] else label
                if card["tap"] is not None:
                    taps.setdefault(f"{label} ✓" if card["marked"] else label, (asked, card["tap"]))
        return taps | {offer["label"]: (one, offer["tap"]) for one, offer in self._offers}
