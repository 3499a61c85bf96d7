"""The main menu's items for whoever builds the box. Their scenes are in `trololo.workbench`."""

from typing import Literal

from trololo.stage.dialogs import Action, choose
from trololo.stage.stage import Stage
from trololo.stage.store import OpenWorkbench
from trololo.views.pictures import Access, Item, say

ITEMS = {
    "self_test": Item(say("check.title"), art="wrench", access=Access.BOX),
    "set_up": Item(say("setup.title"), art="hand", access=Access.BOX),
    "timing": Item(say("timing.title"), art="clock", access=Access.BOX),
}


def workbench_action(stage: Stage, job: Literal["self_test", "set_up", "timing"]) -> Action:
    async def open_it() -> None:
        if job == "set_up":  # the cursor starts on Back, as a child may have come here by chance
            again = [Item(say("setup.begin"), art="hand")]
            if await choose(stage, say("setup.really"), again, cursor=len(again)) is None:
                return
        stage.store.ask(OpenWorkbench(job))
        await stage.wait(lambda: False)

    return ITEMS[job], open_it
