"""Which way up a panel that lies flat shows each picture."""

from trololo.play.mode import GameStage
from trololo.views.pictures import Picture


class Turning:
    """A picture faces whoever is to act on it. What then comes of their move faces them still."""

    def __init__(self, stage: GameStage) -> None:
        self._stage = stage
        self._picture: Picture | None = None
        self._turned = False

    def is_turned(self) -> bool:
        """It changes only with the picture, so a card never turns while it is being slapped."""
        stage = self._stage
        far_seats = stage.settings.panel.far_seats
        if far_seats and stage.panel.picture != self._picture:
            self._picture = stage.panel.picture
            if stage.game is None:
                self._turned = False
            elif (reader := self._reader(stage.game.people)) in stage.game.people:
                self._turned = reader in far_seats
        return self._turned

    def _reader(self, people: tuple[int, ...]) -> int | None:
        stage = self._stage
        if len(people) == 1:
            return people[0]
        question = stage.questions.open[0].question if stage.questions.open else None
        if question is None or not question.seats:
            # Nobody is asked, but a card names the seat that flipped it.
            return getattr(stage.panel.picture, "seat", None)
        # With paper cards anybody may answer, and a lamp says whom it concerns.
        for seats in (question.seats, question.lamps or ()):
            if len(seats) == 1:
                return seats[0]
        return stage.turn
