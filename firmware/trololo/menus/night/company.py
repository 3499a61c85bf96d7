"""Who takes part in a night: joining, leaving, and the bots that keep one person company."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from trololo.controls import MAX_SEATS, Key, PersonId
from trololo.menus.joining import READY, ask_until_people_change, on_the_box
from trololo.menus.people import name_seats, switch_child
from trololo.menus.seating import NAMES, REFUSAL
from trololo.people.night import MOST_GUESTS, Night
from trololo.people.roster import Person, Roster, name_of
from trololo.stage import sounds
from trololo.stage.dialogs import BACK, Action, keep_choosing, tell
from trololo.stage.stage import Stage
from trololo.views.night_pictures import Company, Entry
from trololo.views.pictures import Access, Item, Message, Text, in_a_row, say, who
from trololo.views.questions import Held, Offer, Question, Stake

BOTS = 2
LATECOMERS = 15.0
"""Seconds after a button has joined, in which the next may. Then the box goes on by itself."""
CHILDREN = Offer(
    "children", say("night.children"), None, (Key.LEFT,), Stake.NONE, access=Access.BOX
)


def tonight(stage: Stage) -> Night:
    assert stage.roster.night is not None
    return stage.roster.night


def keep(stage: Stage, night: Night | None) -> None:
    stage.keep(replace(stage.roster, night=night))


def shown_name(stage: Stage, person: PersonId) -> Text:
    return say("common.bot", seat=-person) if person < 0 else name_of(stage.roster[person])


def spoken_name(stage: Stage, person: PersonId) -> Text:
    """By their seat if they have one, so that the voice has a number for a name that it lacks."""
    if person < 0:
        return say("night.say.bot", n=-person)
    seat = stage.place_of(person)
    return who(seat) if seat else shown_name(stage, person)


def spoken_names(stage: Stage, people: Sequence[PersonId]) -> Text:
    *first, last = [spoken_name(stage, one) for one in people] or [say("night.say.nobody")]
    return (
        in_a_row(in_a_row(*first, key="voice.more"), last, key="night.say.and") if first else last
    )


def with_arrivals(stage: Stage, night: Night) -> Night:
    """New and woken phones join by themselves. Whoever has no button or phone has gone home."""
    roster = stage.roster
    night = night.without(p for p in night.people if not (stage.has_button(p) or roster[p].phone))
    for person in stage.party.connected:
        if (person not in night or night[person].asleep) and len(night.people) < MOST_GUESTS:
            night = night.with_guest(person)
    return night.with_sleepers(stage.party.connected)


def with_bots(stage: Stage, night: Night) -> Night:
    """Bots take part for as long as one person is alone."""
    if len(night.people) != 1:
        return night.without(one for one in night.present if one < 0)
    seat = stage.place_of(night.people[0])
    known = [-one.id for one in night.guests if one.id < 0]
    free = sorted(set(range(1, MAX_SEATS + 1)) - {seat}, key=lambda s: bool(stage.roster.at(s)))
    for bot in known or free[:BOTS]:
        night = night.with_guest(PersonId(-bot))
    return night


def ways_in(stage: Stage, night: Night) -> list[Offer]:
    """For every button and phone whose owner is not taking part, the offer to join."""
    offers = [
        on_the_box(f"join {seat}", say("seating.joins", seat=seat), seat)
        for seat in range(1, len(stage.settings.pins.seats) + 1)
        if (owner := stage.roster.at(seat)) is None or owner.id not in night.present
    ]
    outside = (one for one in stage.party.connected if one not in night.present)
    return offers + [on_a_phone(f"in {one}", say("seating.in"), one) for one in outside]


async def joined(stage: Stage, night: Night, value: str) -> tuple[Night, PersonId | None]:
    """Deals with an answer from `ways_in`. Returns who joined, unless the night is full."""
    how, number = value.split()
    if len(night.people) >= MOST_GUESTS:
        stage.beep(sounds.NO)
        await tell(stage, Message(say("night.full", n=MOST_GUESTS), art="people"), REFUSAL)
        return night, None
    person = PersonId(int(number))
    if how == "join":
        roster, person = stage.roster.with_player_at(int(number))
        stage.keep(roster)
    stage.party.by_phone[person] = how == "in"
    stage.beep(sounds.YES)
    return night.with_guest(person), person


async def ask_who_plays(stage: Stage, night: Night) -> Night | None:
    """The night with everybody who joins. None if people went back."""
    stage.speak(say("night.say.join"))
    value = ""
    while True:
        night = with_arrivals(stage, night)
        question = _who_plays(stage, night)
        if value.startswith("join") and night.people[1:] and not stage.party.connected:
            question = replace(question, seconds=LATECOMERS, counts_down=True)
        answer = await ask_until_people_change(stage, question)
        value = READY.value if answer is None else answer
        match value.split():
            case [BACK.value]:
                return None
            case [READY.value] if night.people:
                return night
            case [READY.value]:
                stage.beep(sounds.NO)
                await tell(stage, Message(say("seating.nobody"), art="people"), REFUSAL)
            case [NAMES.value]:
                night = await _named(stage, night)
            case [CHILDREN.value]:
                await keep_choosing(stage, CHILDREN.label, partial(_children, stage, night))
            case ["join" | "in", _]:
                night, _ = await joined(stage, night, value)
            case ["out" | "leave" | "without" as how, number]:
                person = PersonId(int(number))
                night = night.changed(person, here=False, declined=how != "without")
                stage.beep(sounds.YES)
            case ["child", number]:
                await switch_child(stage, PersonId(int(number)))


def on_a_phone(value: str, label: Text, person: PersonId) -> Offer:
    return Offer(value, label, stake=Stake.NONE, person=person)


def _who_plays(stage: Stage, night: Night) -> Question:
    offers, rows, lamps = [READY, BACK, *ways_in(stage, night)], [], []
    for person in (stage.roster[one] for one in night.people):
        name, number = name_of(person), person.id
        without = say("night.without", who=name)
        rows.append(
            Entry(number, name, marked=True, note=say("night.child") if person.child else None)
        )
        if person.button and stage.has_button(number):
            lamps.append(person.button)
            offers.append(on_the_box(f"leave {number}", without, Held(person.button)))
        if number in stage.party.connected:
            child = say("night.not_a_child" if person.child else "night.a_child")
            offers.append(on_a_phone(f"child {number}", child, number))
            offers.append(
                replace(on_a_phone(f"out {number}", say("seating.out"), number), aside=True)
            )
        elif stage.party.host:
            offers.append(Offer(f"without {number}", without, stake=Stake.NONE))
    offers += [CHILDREN] * bool(rows) + [NAMES] * bool(lamps)
    hint = say("hint.all_here" if rows else "hint.join")
    if lamps and stage.settings.pins.right is not None:
        hint = say("night.hint_join")
    picture = Company(say("seating.join"), tuple(rows), hint=hint)
    return Question((), picture.title, tuple(offers), picture, lamps=tuple(lamps))


def _children(stage: Stage, night: Night) -> list[Action]:
    def item(person: Person) -> Item:
        return Item(name_of(person), say("night.child" if person.child else "night.grown_up"))

    return [(item(stage.roster[one]), partial(switch_child, stage, one)) for one in night.people]


async def _named(stage: Stage, night: Night) -> Night:
    """Who sits where. It counts in the night that is on, even if people then go back."""
    before = stage.roster
    with stage.open_to(Access.BOX):
        await name_seats(stage, tuple(range(1, len(stage.settings.pins.seats) + 1)))
    keep(stage, stage.roster.night and _reseated(stage.roster.night, before, stage.roster))
    return _reseated(night, before, stage.roster)


def _reseated(night: Night, before: Roster, after: Roster) -> Night:
    """Whoever took a button takes part, and whoever is left with none does not.

    A known person who took an unnamed guest's button is that guest, and keeps their points.
    """
    ousted = [one.id for one in before.people if one.button and not after[one.id].button]
    if night.next and any(one in ousted and not after[one].phone for one in night.next.players):
        # A game that is under way would wait for them, so it is played afresh.
        night = replace(night, next=replace(night.next, players=(), backing=()))
    night = night.without(one for one in ousted if one in night)
    for person in after.people:
        if person.button and person.button != before[person.id].button:
            if (old := before.at(person.button)) and not after[old.id].name:
                night = night.handed_over(old.id, person.id)
            if len(night.people) < MOST_GUESTS:
                night = night.with_guest(person.id)
    return night
