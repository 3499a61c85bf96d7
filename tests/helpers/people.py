"""What people with phones do often, through the `box` fixture."""

from helpers.table import press

BLUFF = 6


def party(box, *names):
    return [box.phone(name) for name in names]


def hands(box):
    """By seat."""
    return {seat: box.view(seat).hand for seat in box.counts}


def quit_game(box):
    box.press("centre", hold=1)
    box.choose("Quit")


def power_cut(box, *phones):
    box.restart()
    for phone in phones:
        phone.come_back()


def win_on_paper(box, seat, players=3):
    """It stops at the result, which has yet to be put away."""
    box.start(BLUFF, players, "paper")
    press(box, seat, "centre", then=1.1)


def wait_until(box, done, within=60):
    ends = box.now + within
    while not done():
        assert box.now < ends, "it did not happen"
        box.wait(0.1)


def play_to_a_shout(box):
    """Three play mode 1 until several have the best card, and their lamps are lit."""
    box.start(1, 3)
    while "Hit ◎" not in box.text:
        for seat in (1, 2, 3):
            if question := box.question(seat):
                box.answer(seat, question.offers[0].value)
        box.wait(0.3)
    box.wait(5)
