"""The forms for what a table gives by hand: its result, and a game's date, place and note."""

from collections.abc import Iterable, Mapping

from ...engine.entries import FinalScores, ResultByHand, Winners
from ...engine.pieces import COUNTS, MONKS
from ...engine.state import BareScore, Result
from ...record.details import Details, details_of
from ...text.words import message
from ..declined import Declined
from ..doubts import DoubtCheck
from ..game.forms import save_details, save_result
from ..game.game import Game
from ..game.undo import undone_result
from .fields import ChoiceField, Field, FormSession, NumberField, TickList
from .seating import ROWS

ONLY_THE_WINNER = "only-the-winner"


def winner_box(row: str) -> str:
    """Return the name of the box that is ticked if this row's player won."""
    return f"won-{row}"


class ScoreFields:
    """A final score for each row of players, and a monk for those who remember theirs.

    With `ONLY_THE_WINNER` ticked, a box for each player takes their place.
    """

    def __init__(self, given: Result | None = None) -> None:
        self.totals = {row: NumberField(f"score-{row}", COUNTS) for row in ROWS}
        self.monks = {row: ChoiceField(f"monk-{row}", MONKS) for row in ROWS}
        self.boxes = TickList([ONLY_THE_WINNER, *(winner_box(row) for row in ROWS)])
        if given:
            self._fill_in(given)

    def _fill_in(self, result: Result) -> None:
        for score in result.scores:
            self.totals[score.seat].fill_in(str(score.total))
            self.monks[score.seat].fill_in(score.monk or "")
        self.boxes.ticked.update(winner_box(seat) for seat in result.winners)
        if not result.scores:
            self.boxes.ticked.add(ONLY_THE_WINNER)

    @property
    def is_only_the_winner(self) -> bool:
        return ONLY_THE_WINNER in self.boxes.ticked

    def has_won(self, row: str) -> bool:
        return winner_box(row) in self.boxes.ticked

    def fields_of(self, rows: Iterable[str]) -> list[Field]:
        fields: list[Field] = []
        for row in rows:
            fields += [self.totals[row], self.monks[row]]
        return fields

    def entry(self, seats_by_row: Mapping[str, str]) -> ResultByHand:
        """Return the result. Raise `Declined` if a score or the winner is missing or wrong."""
        if self.is_only_the_winner:
            return self._winners(seats_by_row)
        scores = [
            BareScore(seat, self.totals[row].number(), self.monks[row].text or None)
            for row, seat in seats_by_row.items()
        ]
        return FinalScores(tuple(scores))

    def _winners(self, seats_by_row: Mapping[str, str]) -> Winners:
        seats = sorted(seat for row, seat in seats_by_row.items() if self.has_won(row))
        if not seats:
            first_box = winner_box(min(seats_by_row))
            raise Declined(message("Tick the player who won."), about=first_box)
        return Winners(tuple(seats))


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
    """Ends a game with the table's own scores or only its winner, or changes such a result."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._doubts = DoubtCheck()
        given = game.state.result or undone_result(game.saved)
        self.scores = ScoreFields(given)
        super().__init__(self.scores.fields_of(game.state.players), [self.scores.boxes])

    def save(self) -> None:
        """Raise `Declined` if a score is refused, or is odd and has not been questioned yet."""
        # The players are seated already, so each has the row of their own seat.
        seats_by_row = {seat: seat for seat in self._game.state.players}
        save_result(self._game, self.scores.entry(seats_by_row), self._doubts)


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
