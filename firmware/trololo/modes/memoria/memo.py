"""The printed memo card: what each face of the die means."""

from trololo.engine.cards import DIE
from trololo.engine.options import Options
from trololo.modes.memoria.rules import Action, action_of
from trololo.views.memo_cards import MemoCard, MemoRow
from trololo.views.pictures import say


def memo_card(options: Options) -> MemoCard:
    rows = []
    for action in Action:
        if faces := tuple(face for face in DIE if action_of(face, options) is action):
            name = action.name.lower()
            does, warning = say(f"memoria.action.{name}"), say(f"memoria.action.warn.{name}")
            rows.append(MemoRow(faces, does, warning))
    note = say("memoria.printed.note_short" if options.short else "memoria.printed.note")
    return MemoCard(say("memoria.name"), tuple(rows), note)
