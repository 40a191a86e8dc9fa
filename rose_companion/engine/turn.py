"""One turn, in the rulebook's order: time, the figure, its effect, the event's."""

from .day import convert, end_day
from .effects import Moved, TileTaken, TimePassed
from .entries import Move
from .legality import arrival_of, check_move, directions_of, hours_due, takeable
from .pieces import ADSO, CLUES_HANDED_OUT, DAY_HOURS, WILLIAM, Tile
from .state import FirstUse, Phase
from .variants import hooks_of
from .worksheet import Worksheet


def play(sheet: Worksheet, move: Move) -> None:
    before = sheet.state
    check_move(before, move)
    hooks = hooks_of(before)
    arrival = arrival_of(before, move)

    _advance_time(sheet, move)
    sheet.state = sheet.state.with_item("figures", move.figure, move.building)
    sheet.add(Moved(move.figure, before.figures[move.figure], move.building))
    if arrival.is_monk:
        _meet_tiles(sheet, move)
    else:
        _investigate(sheet, move)

    hooks.after_move(sheet, arrival)
    receivers = dict.fromkeys(move.give)
    for monk in receivers:
        share = CLUES_HANDED_OUT // len(receivers)
        sheet.shift("clues", monk, share, rule=hooks.rule_for("hands_out_clues"))
    if hooks.converts_at_once(arrival):
        convert(sheet, hooks.rule_for("converts_at_once"))

    if hooks.second_use and not move.again:
        first_use = FirstUse(move.figure, move.building, own_card=move.hours is None)
        sheet.update(phase=Phase.AGAIN, first_use=first_use)
    else:
        finish_turn(sheet)


def finish_turn(sheet: Worksheet) -> None:
    hooks_of(sheet.state).after_turn(sheet)
    state = sheet.state
    sheet.update(phase=Phase.MOVE, first_use=None, turn=state.seat_after(state.turn))
    if state.time >= DAY_HOURS:
        end_day(sheet)


def _advance_time(sheet: Worksheet, move: Move) -> None:
    state = sheet.state
    hours = hours_due(state, move)
    after = state.time + hours - move.spend
    held = state.players[state.turn].held - move.spend
    sheet.state = state.with_player(state.turn, held=held)._replace(time=after)
    sheet.add(TimePassed(state.time, hours, move.spend, after))


def _meet_tiles(sheet: Worksheet, move: Move) -> None:
    state = sheet.state
    tiles = list(state.tiles[move.building] or ())
    values = takeable(state, move)
    if not values:
        sheet.shift("suspicion", move.figure, *(tile.value for tile in tiles), rule="monk-move")
        return
    tile = Tile(move.figure, move.take or values[0])
    tiles.remove(tile)
    # The refill comes from the real supply, so an emptied building is unknown until entered.
    state = state.with_item("tiles", move.building, tuple(tiles) or None)
    sheet.state = state.with_player(state.turn, held=state.players[state.turn].held + 1)
    sheet.shift("suspicion", move.figure, -tile.value, rule="monk-move")
    sheet.add(TileTaken(state.turn, tile, move.building, was_last=not tiles))


def _investigate(sheet: Worksheet, move: Move) -> None:
    hooks = hooks_of(sheet.state)
    if move.figure == WILLIAM:
        track, step, rule = "clues", hooks.william_step, hooks.rule_for("william_step", WILLIAM)
    else:
        track, step, rule = "suspicion", hooks.adso_step, hooks.rule_for("adso_step", ADSO)
    directions = directions_of(sheet.state, move)
    for monk in sheet.state.monks_in(move.building):
        sheet.shift(track, monk, directions[monk] * step, rule=rule)
