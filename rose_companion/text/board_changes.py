"""What an edit changes today, as things to do at the table."""

from collections.abc import Iterator, Sequence

from ..engine.differences import differences
from ..engine.effects import Noted
from ..engine.events import NO_EVENT
from ..engine.state import State
from .chapters import describe_status
from .facts import describe_noted
from .words import Words


def board_changes(old: State, new: State, words: Words) -> list[str]:
    """Return a sentence for each thing that the table must change, or know to have changed."""
    names = words.names(new)
    sentences = []
    for change in differences(old, new):
        if sentence := _describe_change(change, names, words):
            sentences.append(sentence)
    sentences += _describe_changed_scores(old, new, words)
    if old.phase != new.phase or _winners(old) != _winners(new):
        sentences.append(describe_status(new, words))
    return sentences


def marker_changes(old: State, new: State, words: Words) -> list[str]:
    """Return a sentence for each marker that has moved on the two tracks, then for the clock."""
    changes = list(differences(old, new))
    of_the_tracks = [change for change in changes if change.field in ("suspicion", "clues")]
    of_the_clock = [change for change in changes if change.field == "time"]
    return [describe_noted(change, {}, words) for change in of_the_tracks + of_the_clock]


def _winners(state: State) -> Sequence[str] | None:
    return state.result.winners if state.result else None


def _describe_changed_scores(old: State, new: State, words: Words) -> Iterator[str]:
    if not (old.result and new.result):
        return
    old_totals = {score.seat: score.total for score in old.result.scores}
    for score in new.result.scores:
        if score.seat in old_totals and old_totals[score.seat] != score.total:
            yield words.say(
                "{player}'s final score: {before} to {after}.",
                player=words.names(new)[score.seat],
                before=old_totals[score.seat],
                after=score.total,
            )


def _describe_change(change: Noted, names: dict[str, str], words: Words) -> str:
    """Return what to do about one difference, or "" if there is nothing to do."""
    match change:
        case Noted("held", str(seat), before, after):
            return _describe_time_tiles(names[seat], after - before, words)
        case Noted("cards", str(seat), before, after):
            return _describe_event_cards(names[seat], after - before, words)
        case Noted("figures" | "tiles" | "event", after=None):
            return ""  # The app no longer knows it.
        case Noted("figures", str(figure), after=building):
            return words.say(
                "Move {figure} to the {building}.",
                figure=words.figure(figure),
                building=words.building(building),
            )
        case Noted("event", after=event) if event == NO_EVENT:
            return words.say("Today has no event.")
        case Noted("event", after=event):
            return words.say("Today's event is “{title}”.", title=words.title(event))
        case Noted("turn", after=seat) if seat not in names:
            return ""
    return describe_noted(change, names, words)


def _describe_time_tiles(player: str, change: int, words: Words) -> str:
    if change > 0:
        return words.plural(
            "{player} takes {count} more time tile.",
            "{player} takes {count} more time tiles.",
            change,
            player=player,
        )
    return words.plural(
        "{player} gives back {count} time tile.",
        "{player} gives back {count} time tiles.",
        -change,
        player=player,
    )


def _describe_event_cards(player: str, change: int, words: Words) -> str:
    if change > 0:
        return words.plural(
            "{player} takes {count} more event card.",
            "{player} takes {count} more event cards.",
            change,
            player=player,
        )
    return words.plural(
        "{player} gives back {count} event card.",
        "{player} gives back {count} event cards.",
        -change,
        player=player,
    )
