"""The screens about people, against sheets that were looked at."""

from helpers.gallery import WIDEST_NAMES, check_gallery, check_sheet
from trololo.units import MS
from trololo.views.game_pictures import Joining, Order, Seating
from trololo.views.pictures import say

EIGHT = tuple(range(1, 9))
HINT = say("people.hint_join")


def order(players):
    slaps = tuple((seat, seat, (seat - 1) * 170 * MS) for seat in EIGHT[:players])
    ahead = tuple((seat, min(seat * 200, 1000) * MS) for seat in EIGHT[1:players])
    return Order(slaps, marked=(1,), head_starts=ahead, hint=HINT)


PICTURES = [
    *map(order, (3, 5, 8)),
    Seating(say("people.seats"), (1, 2, 5), hint=say("people.hint_seats")),
    Seating(say("people.seats"), EIGHT, hint=say("people.hint_seats")),
    Joining(say("seating.join"), 8, (1, 2, 3, 7), note=say("seating.hold_to_leave"), hint=HINT),
]


def test_everyday_names():
    check_gallery("people", PICTURES, names=("Маша", "Папа", "Бабушка", "Sam"))


def test_the_widest_names():
    check_gallery("people-widest", PICTURES, names=WIDEST_NAMES)


def test_a_walk_through_the_people_menu(box):
    box.restart(language="ru", names=["Ёжик"])
    frames = []
    for step in (
        *("Игроки", "Кто где сидит", 2, "Имена", "М", "Маша", 1.1, 3, "По буквам", "Я", "н"),
        *("Готово", 1.1, 3, "Фора", "300 мс", "centre", "back", "back", "Маша", "Удалить"),
    ):
        if isinstance(step, float):
            box.wait(step)
        elif step in box.menu:
            box.choose(step)
        else:
            box.press(step)
        frames.append(box.pixels)
    check_sheet("people-walk", frames)
