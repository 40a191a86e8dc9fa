"""The forms for what a table gives by hand: its final scores, and a game's date, place and note."""

from collections.abc import Iterable, Mapping

from ...engine.pieces import COUNTS, MONKS
from ...engine.state import BareScore, Score
from ...record.details import Details, details_of
from ..doubts import DoubtCheck
from ..game.forms import save_details, save_scores
from ..game.game import Game
from ..game.undo import undone_result
from .fields import ChoiceField, Field, FormSession, NumberField
from .seating import ROWS


class ScoreFields:
    """A final score for each row of players, and a monk for those who remember theirs."""

    def __init__(self, given: Iterable[Score | BareScore] = ()) -> None:
        self.totals = {row: NumberField(f"score-{row}", COUNTS) for row in ROWS}
        self.monks = {row: ChoiceField(f"monk-{row}", MONKS) for row in ROWS}
        for score in given:
            self.totals[score.seat].fill_in(str(score.total))
            self.monks[score.seat].fill_in(score.monk or "")

    def fields_of(self, rows: Iterable[str]) -> list[Field]:
        fields: list[Field] = []
        for row in rows:
            fields += [self.totals[row], self.monks[row]]
        return fields

    def scores(self, seats_by_row: Mapping[str, str]) -> list[BareScore]:
        """Return the score of each seat. Raise `Declined` if one is missing or is no number."""
        return [
            BareScore(seat, self.totals[row].number(), self.monks[row].text or None)
            for row, seat in seats_by_row.items()
        ]


class DetailFields:
    def __init__(self, given: Details) -> None:
        self.date = Field("date", given.date)
        self.place = Field("place", given.place)
        self.note = Field("note", given.note)

    @property
    def fields(self) -> list[Field]:
        return [self.date, self.place, self.note]

    def details(self) -> Details:
        return Details(self.date.text.strip(), self.place.text.strip(), self.note.text.strip())


class FinalScoresForm(FormSession):
    """Ends a game with scores that the table added up, or changes such scores."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._doubts = DoubtCheck()
        given = game.state.result or undone_result(game.saved)
        self.scores = ScoreFields(given.scores if given else ())
        super().__init__(self.scores.fields_of(game.state.players))

    def save(self) -> None:
        """Raise `Declined` if a score is refused, or is odd and has not been questioned yet."""
        # The players are seated already, so each has the row of their own seat.
        seats_by_row = {seat: seat for seat in self._game.state.players}
        save_scores(self._game, self.scores.scores(seats_by_row), self._doubts)


class DetailsForm(FormSession):
    """Changes the date, place and note of a game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._doubts = DoubtCheck()
        self.details = DetailFields(details_of(game.document))
        super().__init__(self.details.fields)

    def save(self) -> None:
        """Raise `Declined` if a field is refused or questioned, or if the file cannot be saved."""
        save_details(self._game, self.details.details(), self._doubts)
