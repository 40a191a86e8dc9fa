"""Questions on the reveals, the guesses and the final scores."""

from ....engine.entries import Guess, Identity, Reveal
from ....engine.pieces import LAST_DAY, MONKS, REVEAL_DAYS
from ....engine.state import Phase, Score, State
from ....engine.verdict import POINTS_FOR_A_GUESS, score
from ....text.words import message
from ..boards import QuizBoard, random_verdict, without
from ..cases import Ask, Case
from .kind import Kind


def reveal_due(board: QuizBoard) -> Case:
    board.state = board.state._replace(day=board.rng.randint(1, LAST_DAY))
    move = board.arrange_day_end(board.arrange_move())
    return board.case(Ask.REVEAL_DUE, move)


def reveal_twice(board: QuizBoard) -> Case:
    """At the second or third reveal, one player may show a colour that they have shown before."""
    reveals_so_far = board.rng.randrange(1, len(REVEAL_DAYS))
    # A reveal follows the end of its day, so the state is already on the next one.
    day = REVEAL_DAYS[reveals_so_far] + 1
    state = board.state._replace(phase=Phase.REVEAL, day=day, time=0)
    shown_now = {}
    for seat in state.players:
        colours = board.rng.sample(MONKS, reveals_so_far + 1)
        shown_now[seat] = colours[0]
        state = state.with_player(seat, revealed=tuple(colours[1:]))
    if board.chance():
        shown_now[state.turn] = board.rng.choice(state.players[state.turn].revealed)
    return Case(state, (Reveal(tuple(shown_now.items())),), Ask.ALLOWED)


def guess_twice(board: QuizBoard) -> Case:
    seat = board.state.turn
    opponents = without(board.state.players, seat)
    colours = board.rng.sample(MONKS, len(opponents))
    if board.chance():
        colours[-1] = colours[0]
    state, _ = random_verdict(board.rng)
    state = state._replace(players=board.state.players, guesses={})
    guess = Guess(seat, tuple(zip(opponents, colours, strict=True)))
    return Case(state, (guess,), Ask.ALLOWED)


def final_score(board: QuizBoard) -> Case:
    state, monk_by_seat = random_verdict(board.rng)
    scores = [score(state, seat, monk) for seat, monk in monk_by_seat.items()]
    asked = max(scores, key=_count_kinds_of_penalty)
    without_guesses = asked.total - asked.guess_points
    any_tables_rate = board.rng.choice(list(POINTS_FOR_A_GUESS.values()))
    mistakes = (
        asked.total - asked.card_points,  # The event cards are forgotten.
        without_guesses,
        without_guesses + any_tables_rate * len(asked.unmasked_by),
        asked.total - 2 * asked.card_points,  # The event cards are subtracted.
    )
    identity = Identity(tuple(monk_by_seat.items()))
    return Case(state, (identity,), Ask.SCORE, subject=asked.seat, likely_mistakes=mistakes)


def _count_kinds_of_penalty(final: Score) -> int:
    return len([points for points in (final.guess_points, final.card_points) if points])


def winner(board: QuizBoard) -> Case:
    state, monk_by_seat = random_verdict(board.rng, fewest_players=3)
    if board.chance(0.25):
        state = _with_a_shared_win(state, monk_by_seat)
    return Case(state, (Identity(tuple(monk_by_seat.items())),), Ask.WINNERS)


def _with_a_shared_win(state: State, monk_by_seat: dict[str, str]) -> State:
    """Take clues from the runner-up's monk until the two best scores are equal."""
    scores = [score(state, seat, monk) for seat, monk in monk_by_seat.items()]
    best, runner_up = sorted(scores, key=lambda final: final.total)[:2]
    gap = runner_up.total - best.total
    return state.with_item("clues", runner_up.monk, runner_up.clues - gap)


KINDS = {
    "reveal-due": Kind(
        "reveal", reveal_due, message("There is a reveal after days {reveal_days}.")
    ),
    "reveal-twice": Kind(
        "reveal",
        reveal_twice,
        message(
            "Nobody may reveal the same colour twice. What the others have revealed does "
            "not matter."
        ),
    ),
    "guess-twice": Kind(
        "verdict",
        guess_twice,
        message(
            "A player has one marker of each colour, so each of their guesses must be a "
            "different colour."
        ),
    ),
    "final-score": Kind(
        "verdict",
        final_score,
        message(
            "With {count} players, being guessed costs {guess} penalty points each time, "
            "and an event card costs {card}."
        ),
    ),
    "winner": Kind(
        "verdict",
        winner,
        message(
            "The lowest score wins, after the penalty points. If players tie, they share the win."
        ),
    ),
}
