"""Phones in the main menu: the code to scan, and what only the box may do about them."""

from dataclasses import replace
from functools import partial

from trololo.controls import Key
from trololo.people import changes as people
from trololo.stage import sounds
from trololo.stage.dialogs import BACK, Action, answer_to, choose, tell
from trololo.stage.party import Guest
from trololo.stage.questions import Held, Offer, Question, Stake
from trololo.stage.stage import Stage
from trololo.views.pictures import Item, Message, Page, say

TITLE = say("phones.title")
SHOW_CODE = say("phones.show_code")
GO_ON = Offer("next", say("phones.start"), None, (Key.CENTRE, Key.RIGHT, Key.BACK), Stake.NONE)
TO_THE_GAME = Offer("game", say("ask.next"), None, (Key.CENTRE, Key.RIGHT), Stake.NONE)
TO_THE_WIFI = Offer("wifi", say("phones.wifi"), None, (Key.LEFT,), Stake.NONE)


def phones_actions(stage: Stage) -> list[Action]:
    item = Item(TITLE, art="people", local=True)
    return [(item, partial(_phones, stage))] if stage.party.possible else []


def claim_actions(stage: Stage) -> list[Action]:
    async def grant(seat: int) -> None:
        stage.party.granted.add(seat)
        stage.beep(sounds.YES)

    return [
        (
            Item(say("phones.new_phone"), say("menu.who", seat=seat), "check", local=True),
            partial(grant, seat),
        )
        for seat in sorted(stage.party.claims)
    ]


def code_actions(stage: Stage) -> list[Action]:
    """For a latecomer to a game."""
    item = Item(SHOW_CODE, art="eye", local=True)
    return [(item, partial(invite, stage))] if stage.party.invite else []


async def invite(stage: Stage) -> None:
    """The codes to scan, or why there is none yet, until somebody says to go on."""
    party, questions, on_wifi = stage.party, stage.questions, False
    while True:
        # The server may be ready before the hotspot's code is, which must come first.
        settled = party.hotspot or party.radio == "no_network"
        key = party.trouble if settled and party.trouble != "no_network" else party.radio
        why = Message(TITLE, say(f"phones.trouble.{key}"), hint=say("hint.next"))
        question = Question((), TITLE, (GO_ON,), (party.invite if settled else None) or why)
        if party.hotspot and not on_wifi:
            question = Question((), TITLE, (TO_THE_GAME, BACK), party.hotspot)
        elif party.hotspot:
            question = replace(question, offers=(GO_ON, TO_THE_WIFI))
        questions.post([question], stage.now)
        await stage.step()
        if answer := questions.take_answer():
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
        (Item(SHOW_CODE, art="eye"), partial(invite, stage)),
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


async def _which_phone(stage: Stage) -> tuple[str, int] | None:
    phones = sorted((guest.seat, digest) for digest, guest in stage.party.guests.items())
    if not phones:
        await tell(stage, Message(TITLE, say("phones.none")))
        return None
    items = [Item(say("menu.who", seat=seat)) for seat, _ in phones]
    chosen = await choose(stage, say("phones.whose"), items)
    return None if chosen is None else (phones[chosen][1], phones[chosen][0])


async def _pair(stage: Stage) -> None:
    """The phone will see that seat's cards, so only a hand on the button itself will do."""
    if not (phone := await _which_phone(stage)):
        return
    digest, was = phone
    holds = [
        Offer(str(seat), say("key.seat", seat=seat), None, (Held(seat),), Stake.NONE)
        for seat in range(1, len(stage.settings.pins.seats) + 1)
    ]
    picture = Message(say("menu.who", seat=was), say("phones.hold"), hint=say("hint.hold_back"))
    value = await answer_to(stage, Question((), picture.title, (*holds, BACK), picture))
    if value and value != BACK.value and stage.hands.holds(seat := int(value)):
        stage.party.place(digest, Guest(seat, paired=True))
        people.name_seat(stage, seat, people.name_at(stage, was))
        stage.beep(sounds.YES)
        await tell(stage, Message(say("key.seat", seat=seat), say("phones.paired")), 1.5, [seat])


async def _remove(stage: Stage) -> None:
    if phone := await _which_phone(stage):
        stage.party.guests.pop(phone[0], None)
        await tell(stage, Message(say("menu.who", seat=phone[1]), say("phones.removed")), 1.5)


async def _new_code(stage: Stage) -> None:
    stage.party.wants_new_code = True
    await invite(stage)


async def _turn_off(stage: Stage) -> None:
    stage.change(replace(stage.settings, phones=False))
