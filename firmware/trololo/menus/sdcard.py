"""What the menus write to the SD image's boot partition."""

from trololo.stage.dialogs import tell
from trololo.stage.requests import Errand
from trololo.stage.stage import Stage
from trololo.views.pictures import Message, Page, say


async def run_errand(stage: Stage, errand: Errand) -> None:
    """Tells how it went."""
    stage.show(Message(say("card.writing"), art="clock"))
    await stage.wait_for_disk()  # the card gets what the data folder holds
    stage.shelf.errand_done = None
    stage.shelf.ask(errand)
    await stage.wait(lambda: stage.shelf.errand_done)
    if outcome := stage.shelf.errand_done:
        await tell(stage, Page(say("card.title"), outcome))
