"""The serial link: public facts out, plain words in. docs/develop/serial.md is its protocol."""

import logging

from trololo.box.loop import Box
from trololo.devices.serial_cable import Cable
from trololo.fronts.serial.conversation import Conversation

log = logging.getLogger("trololo")


def attach_link(box: Box, port: str) -> Cable:
    """Raises a Problem if `port` is malformed. One that is absent is opened when it appears."""

    def complain(why: str) -> None:
        log.warning("serial port %s: %s; waiting for it", port, why)

    conversation = Conversation(box, complain)
    cable = Cable(port, conversation, box.clock.post)
    conversation.watch_box()
    return cable
