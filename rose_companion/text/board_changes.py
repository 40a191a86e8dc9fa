"""What an edit changes today, as things to do at the table."""

from ..engine.differences import differences
from ..engine.effects import Noted
from ..engine.state import State
from .chapters import describe_status
from .facts import describe_noted
from .words import Words


def board_changes(old: State, new: State, words: Words) -> list[str]:
    names = words.names(new)
    tasks = [_describe_change(change, names, words) for change in differences(old, new)]
    old_totals = {line.seat: line.total for line in old.result.scores} if old.result else {}
    for line in new.result.scores if new.result else ():
        if (before := old_totals.get(line.seat, line.total)) != line.total:
            tasks.append(
                words.say(
                    "{player}'s final score: {before} to {after}.",
                    player=names[line.seat],
                    before=before,
                    after=line.total,
                )
            )
    winners = [state.result and state.result.winners for state in (old, new)]
    if old.phase != new.phase or winners[0] != winners[1]:
        tasks.append(describe_status(new, words))
    return [task for task in tasks if task]


def _describe_change(change: Noted, names: dict[str, str], words: Words) -> str:
    field, subject, before, after, _ = change
    if field in ("held", "cards"):
        return _count(field, names[subject or ""], after - before, words)
    if field == "figures" and subject and after:
        figure, building = words.figure(subject), words.building(after)
        return words.say("Move {figure} to the {building}.", figure=figure, building=building)
    if field == "event" and after:
        return words.say("Today's event is “{title}”.", title=words.title(after))
    is_forgotten = field in ("figures", "tiles", "event") and after is None
    if is_forgotten or (field == "turn" and after not in names):
        return ""
    return describe_noted(change, names, words)


def _count(field: str, player: str, change: int, words: Words) -> str:
    if field == "held" and change > 0:
        return words.plural(
            "{player} takes {count} more time tile.",
            "{player} takes {count} more time tiles.",
            change,
            player=player,
        )
    if field == "held":
        return words.plural(
            "{player} gives back {count} time tile.",
            "{player} gives back {count} time tiles.",
            -change,
            player=player,
        )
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


def marker_changes(old: State, new: State, words: Words) -> list[str]:
    """Only the two tracks and the clock."""
    moved = (c for c in differences(old, new) if c.field in ("suspicion", "clues", "time"))
    return [
        describe_noted(change, {}, words) for change in sorted(moved, key=lambda c: not c.subject)
    ]
