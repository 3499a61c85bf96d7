"""How the panel tells of trouble with the box itself."""

from trololo.errors import DeviceProblem
from trololo.settings import Complaint
from trololo.views.pictures import Message, Page, Picture, say

BROKE = Message(say("game.error"), say("game.error_more"), "warning")
STILL_ON = Page(say("game.trouble"), say("menu.still_on"))


def of_device(problem: DeviceProblem) -> Picture:
    return Page(say("game.trouble"), say(f"fault.{problem.kind}", **problem.facts))


def of_disk(problem: DeviceProblem) -> Picture:
    return Page(say("game.trouble"), say(f"disk.{problem.kind}", **problem.facts))


def of_settings(complaint: Complaint) -> Picture:
    return Page(say("game.settings"), say(f"config.{complaint.kind}", **complaint.facts))


def of_mode(name: str) -> Picture:
    return Page(say("game.trouble"), say("game.bad_mode", name=name[:24]))
