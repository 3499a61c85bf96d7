"""Phones in the main menu: the code to scan, and what only the box may do about them."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from trololo.controls import Key
from trololo.people.roster import Person, name_of
from trololo.stage import sounds
from trololo.stage.dialogs import BACK, Action, answer_to, choose, tell
from trololo.stage.questions import Answer, Asked, Refused
from trololo.stage.stage import Stage
from trololo.views.pictures import Access, Item, Message, Page, say
from trololo.views.questions import Held, Offer, Question, Stake

TITLE = say("phones.title")
SHOW_CODE = say("phones.show_code")
GO_ON = Offer("next", say("phones.start"), None, (Key.CENTRE, Key.RIGHT, Key.BACK), Stake.NONE)
TO_THE_GAME = Offer("game", say("ask.next"), None, (Key.CENTRE, Key.RIGHT), Stake.NONE)
TO_THE_WIFI = Offer("wifi", say("phones.wifi"), None, (Key.LEFT,), Stake.NONE)


def phones_actions(stage: Stage) -> list[Action]:
    item = Item(TITLE, art="people", access=Access.BOX)
    return [(item, partial(_phones, stage))] if stage.party.possible else []


def claim_actions(stage: Stage) -> list[Action]:
    """The box's own way to agree that a new phone is somebody's, while one waits for that."""

    async def agree(asked: Asked) -> None:
        with suppress(Refused):
            stage.questions.answer(Answer(asked.id, None, yes.value), stage.now)

    if (asked := stage.questions.side.get("claim")) is None:
        return []
    yes = asked.question.offers[0]
    return [(Item(yes.label, yes.detail, yes.art, Access.BOX), partial(agree, asked))]


def code_actions(stage: Stage) -> list[Action]:
    """For a latecomer to a game."""
    item = Item(SHOW_CODE, art="look")
    return [(item, partial(invite, stage))] if stage.party.invite else []


async def invite(stage: Stage) -> None:
    """The codes to scan, or why there is none yet, until somebody says to go on."""
    party, on_wifi = stage.party, False
    go_on = replace(GO_ON, label=say("ask.go_on")) if stage.game else GO_ON

    def state() -> tuple[object, ...]:
        return party.invite, party.hotspot, party.trouble, party.radio

    def has_changed(before: tuple[object, ...]) -> bool:
        return state() != before

    while True:
        before = state()
        # The server may be ready before the hotspot's code is, which must come first.
        settled = party.hotspot or party.radio == "no_network"
        key = party.trouble if settled and party.trouble != "no_network" else party.radio
        why = Message(TITLE, say(f"phones.trouble.{key}"), hint=say("hint.next"))
        question = Question((), TITLE, (go_on,), (party.invite if settled else None) or why)
        if party.hotspot and not on_wifi:
            question = Question((), TITLE, (TO_THE_GAME, BACK), party.hotspot)
        elif party.hotspot:
            question = replace(question, offers=(go_on, TO_THE_WIFI))
        if answer := await stage.ask(question, unless=partial(has_changed, before)):
            if answer.value in (GO_ON.value, BACK.value):
                return
            on_wifi = answer.value == TO_THE_GAME.value


async def _phones(stage: Stage) -> None:
    party = stage.party
    if not party.forced and not stage.settings.phones:
        if await choose(stage, TITLE, [Item(say("phones.turn_on"), art="check")]) is None:
            return
        stage.change(replace(stage.settings, phones=True))
        await invite(stage)
        return
    actions: list[Action] = [
        *claim_actions(stage),
        (Item(SHOW_CODE, art="look"), partial(invite, stage)),
        (Item(say("phones.tv"), art="box"), partial(_big_screen, stage)),
        (Item(say("phones.pair"), say("phones.pair_more"), "hand"), partial(_pair, stage)),
        (Item(say("phones.remove"), art="cross"), partial(_remove, stage)),
        (Item(say("phones.new_code"), art="undo"), partial(_new_code, stage)),
    ]
    if not party.forced:
        actions.append((Item(say("phones.turn_off"), art="power"), partial(_turn_off, stage)))
    if (chosen := await choose(stage, TITLE, [item for item, _ in actions])) is not None:
        await actions[chosen][1]()


async def _big_screen(stage: Stage) -> None:
    if not (at := stage.party.invite):
        return await invite(stage)
    if stage.party.hotspot:
        await answer_to(stage, Question((), TITLE, (GO_ON,), stage.party.hotspot))
    address = say("phones.tv_address", host=at.host, code=at.code)
    return await tell(stage, Page(say("phones.tv"), address))


async def _whose_phone(stage: Stage) -> Person | None:
    people = [one for one in stage.roster.people if one.phone]
    if not people:
        await tell(stage, Message(TITLE, say("phones.none")))
        return None
    chosen = await choose(stage, say("phones.whose"), [Item(name_of(one)) for one in people])
    return None if chosen is None else people[chosen]


async def _pair(stage: Stage) -> None:
    """Give a phone's owner the button that they hold. Nobody's cards or wins change hands."""
    if not (person := await _whose_phone(stage)):
        return
    holds = [
        Offer(str(seat), say("key.seat", seat=seat), None, (Held(seat),), Stake.NONE)
        for seat in range(1, len(stage.settings.pins.seats) + 1)
    ]
    picture = Message(name_of(person), say("phones.hold"), hint=say("hint.hold_back"))
    value = await answer_to(stage, Question((), picture.title, (*holds, BACK), picture))
    if value and value != BACK.value:
        stage.keep(stage.roster.with_button(person.id, seat := int(value)))
        stage.party.by_phone[person.id] = False
        stage.beep(sounds.YES)
        await tell(stage, Message(say("key.seat", seat=seat), say("phones.paired")), 1.5, [seat])


async def _remove(stage: Stage) -> None:
    if person := await _whose_phone(stage):
        stage.keep(stage.roster.changed(person.id, phone=""))
        await tell(stage, Message(name_of(person), say("phones.removed")), 1.5)


async def _new_code(stage: Stage) -> None:
    stage.party.wants_new_code = True
    await invite(stage)


async def _turn_off(stage: Stage) -> None:
    stage.change(replace(stage.settings, phones=False))
