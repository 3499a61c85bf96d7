"""The main menu's items for whoever builds the box. Their scenes are in `trololo.workbench`."""

from typing import Literal

from trololo.stage.dialogs import Action, choose
from trololo.stage.requests import OpenWorkbench
from trololo.stage.stage import Stage
from trololo.views.pictures import Item, say

ITEMS = {
    "self_test": Item(say("check.title"), art="wrench", local=True),
    "set_up": Item(say("setup.title"), art="hand", local=True),
    "timing": Item(say("timing.title"), art="clock", local=True),
}


def workbench_action(stage: Stage, job: Literal["self_test", "set_up", "timing"]) -> Action:
    async def open_it() -> None:
        if job == "set_up":  # the cursor starts on Back, as a child may have come here by chance
            again = [Item(say("setup.begin"), art="hand")]
            if await choose(stage, say("setup.really"), again, cursor=len(again)) is None:
                return
        stage.shelf.ask(OpenWorkbench(job))
        await stage.wait(lambda: False)

    return ITEMS[job], open_it
