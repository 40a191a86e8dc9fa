"""Day 7: guesses, identities and the final score."""

from collections.abc import Mapping

from .day import unrevealed
from .effects import Scored
from .entries import FinalScores, Guess, Identity, Winners
from .pieces import COUNTS
from .refusals import (
    Reason,
    Refusal,
    require_every_seat,
    require_phase,
    require_players,
    require_seat,
    require_seats,
    require_within,
)
from .state import BareScore, Phase, Result, Score, State
from .worksheet import Worksheet

POINTS_FOR_A_GUESS = {2: 12, 3: 6, 4: 4, 5: 3}
POINTS_FOR_A_CARD = 2


def check_guess(seat: str, made: Mapping[str, str], opponent: str, monk: str) -> None:
    if opponent == seat:
        raise Refusal(Reason.GUESS_SELF, "verdict", seat=seat)
    if monk in made.values():
        raise Refusal(Reason.GUESS_COLOUR_TWICE, "verdict", seat=seat, figure=monk)


def guess(sheet: Worksheet, entry: Guess) -> None:
    state = sheet.state
    require_phase(state, Phase.VERDICT)
    require_seat(state, entry.seat)
    require_seats(state, [opponent for opponent, _ in entry.guesses], "verdict")
    made: dict[str, str] = {}
    for opponent, monk in entry.guesses:
        check_guess(entry.seat, made, opponent, monk)
        made[opponent] = monk
    sheet.note_item("guesses", entry.seat, made, "verdict")


def check_identity(state: State, shown: Mapping[str, str], seat: str, monk: str) -> None:
    if monk in shown.values():
        raise Refusal(Reason.MONK_SHARED, "verdict", figure=monk)
    if monk not in (left := unrevealed(state, seat)):
        raise Refusal(Reason.IDENTITY_REVEALED, "reveal", seat=seat, figure=monk, choices=left)


def score(state: State, seat: str, monk: str) -> Score:
    unmasked_by = tuple(
        other for other in state.players if state.guesses.get(other, {}).get(seat) == monk
    )
    guess_points = len(unmasked_by) * POINTS_FOR_A_GUESS[len(state.players)]
    cards = state.players[seat].cards
    return Score(
        seat, monk, state.clues[monk], unmasked_by, guess_points, cards, cards * POINTS_FOR_A_CARD
    )


def unmask(sheet: Worksheet, entry: Identity) -> None:
    state = sheet.state
    require_phase(state, Phase.VERDICT)
    require_every_seat(state, [seat for seat, _ in entry.monks], "verdict")
    shown: dict[str, str] = {}
    for seat, monk in entry.monks:
        check_identity(state, shown, seat, monk)
        shown[seat] = monk
    scores = tuple(score(state, seat, shown[seat]) for seat in state.players)
    _end_game(sheet, _result_of(scores))


def take_scores(sheet: Worksheet, entry: FinalScores) -> None:
    state = sheet.state
    given = {line.seat: line for line in entry.scores}
    require_players(state)
    require_seats(state, [line.seat for line in entry.scores], "verdict")
    if missing := tuple(seat for seat in state.players if seat not in given):
        raise Refusal(Reason.SCORES_MISSING, "verdict", seats=missing)
    monks = [line.monk for line in entry.scores]
    for line in entry.scores:
        require_within(line.total, COUNTS, "verdict")
        if line.monk and monks.count(line.monk) > 1:
            raise Refusal(Reason.MONK_SHARED, "verdict", figure=line.monk)
    _end_game(sheet, _result_of(tuple(given[seat] for seat in state.players)))


def take_winners(sheet: Worksheet, entry: Winners) -> None:
    state = sheet.state
    require_players(state)
    require_seats(state, entry.seats, "verdict")
    winners = tuple(seat for seat in state.players if seat in entry.seats)
    _end_game(sheet, Result(scores=(), winners=winners))


def _result_of(scores: tuple[Score | BareScore, ...]) -> Result:
    lowest = min(line.total for line in scores)
    return Result(scores, tuple(line.seat for line in scores if line.total == lowest))


def _end_game(sheet: Worksheet, result: Result) -> None:
    sheet.update(phase=Phase.OVER, result=result)
    sheet.add(Scored(result))
