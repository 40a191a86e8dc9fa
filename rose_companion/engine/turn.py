"""One turn, in the rulebook's order: time, the figure, its effect, the event's."""

from .day import convert, end_day
from .effects import Moved, TileTaken, TimePassed
from .entries import Move
from .ledger import Ledger
from .legality import arrival_of, check_move, directions_of, hours_due, takeable
from .pieces import ADSO, CLUES_HANDED_OUT, DAY_HOURS, WILLIAM, Tile
from .state import FirstUse, Phase
from .variants import hooks_of


def play(ledger: Ledger, move: Move) -> None:
    before = ledger.state
    check_move(before, move)
    hooks = hooks_of(before)
    arrival = arrival_of(before, move)

    _advance_time(ledger, move)
    ledger.state = ledger.state.with_item("figures", move.figure, move.building)
    ledger.add(Moved(move.figure, before.figures[move.figure], move.building))
    if arrival.is_monk:
        _meet_tiles(ledger, move)
    else:
        _investigate(ledger, move)

    hooks.after_move(ledger, arrival)
    receivers = dict.fromkeys(move.give)
    for monk in receivers:
        share = CLUES_HANDED_OUT // len(receivers)
        ledger.shift("clues", monk, share, rule=hooks.rule_for("hands_out_clues"))
    if hooks.converts_at_once(arrival):
        convert(ledger, hooks.rule_for("converts_at_once"))

    if hooks.second_use and not move.again:
        first_use = FirstUse(move.figure, move.building, own_card=move.hours is None)
        ledger.update(phase=Phase.AGAIN, first_use=first_use)
    else:
        finish_turn(ledger)


def finish_turn(ledger: Ledger) -> None:
    hooks_of(ledger.state).after_turn(ledger)
    state = ledger.state
    ledger.update(phase=Phase.MOVE, first_use=None, turn=state.seat_after(state.turn))
    if state.time >= DAY_HOURS:
        end_day(ledger)


def _advance_time(ledger: Ledger, move: Move) -> None:
    state = ledger.state
    hours = hours_due(state, move)
    after = state.time + hours - move.spend
    held = state.players[state.turn].held - move.spend
    ledger.state = state.with_player(state.turn, held=held)._replace(time=after)
    ledger.add(TimePassed(state.time, hours, move.spend, after))


def _meet_tiles(ledger: Ledger, move: Move) -> None:
    state = ledger.state
    tiles = list(state.tiles[move.building] or ())
    values = takeable(state, move)
    if not values:
        ledger.shift("suspicion", move.figure, *(tile.value for tile in tiles), rule="monk-move")
        return
    tile = Tile(move.figure, move.take or values[0])
    tiles.remove(tile)
    # The refill comes from the real supply, so an emptied building is unknown until entered.
    state = state.with_item("tiles", move.building, tuple(tiles) or None)
    ledger.state = state.with_player(state.turn, held=state.players[state.turn].held + 1)
    ledger.shift("suspicion", move.figure, -tile.value, rule="monk-move")
    ledger.add(TileTaken(state.turn, tile, move.building, was_last=not tiles))


def _investigate(ledger: Ledger, move: Move) -> None:
    hooks = hooks_of(ledger.state)
    if move.figure == WILLIAM:
        track, step, rule = "clues", hooks.william_step, hooks.rule_for("william_step", WILLIAM)
    else:
        track, step, rule = "suspicion", hooks.adso_step, hooks.rule_for("adso_step", ADSO)
    directions = directions_of(ledger.state, move)
    for monk in ledger.state.monks_in(move.building):
        ledger.shift(track, monk, directions[monk] * step, rule=rule)
