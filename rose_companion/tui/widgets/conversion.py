"""Suspicion has become clues: the monks in order of rank, and what the table must now move."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal

from ...engine.effects import Award, Converted, DayEnded
from ...engine.game import Step
from ...engine.pieces import MONKS, START_SUSPICION
from ...engine.state import Phase
from ...text.narration import tell
from ...text.words import Words
from ..paint.cells import MUTED, line
from ..paint.robes import colour_figure_names
from .controls import ScrollArea
from .drawing import Banner, Paragraphs, set_border_titles
from .monks import CardFace, Gauge, ScoreCard
from .players import PlayerRows
from .scene import Scene

_WHOLE_WORDS = 90


class Ranking(Horizontal):
    def compose(self) -> ComposeResult:
        return (ScoreCard(classes="framed") for _ in MONKS)

    def show(self, awards: Sequence[Award], scene: Scene) -> None:
        say = scene.words.say
        is_narrow = self.app.size.width < _WHOLE_WORDS
        has_long_sums = any(max(row.clues_before, row.award) > 9 for row in awards)
        unit = "" if is_narrow and has_long_sums else " " + say("clues")
        for card, row in zip(self.query(ScoreCard), awards, strict=True):
            sum_ = line((f"{row.clues_before} + {row.award}", scene.mark), (unit, MUTED))
            gauge = Gauge(str(row.clues_after), "$primary", [sum_])
            was = say("suspicion {count}", count=row.suspicion)
            if is_narrow:
                was = say("susp. {count}", count=row.suspicion)
            card.show(CardFace(scene, row.monk, [gauge], remark=line((was, MUTED))))
            set_border_titles(card, f"+{row.award}")


class Conversion(ScrollArea):
    def compose(self) -> ComposeResult:
        yield Banner()
        yield Ranking()
        with Horizontal(id="afterwards"):
            yield Paragraphs(id="board-changes", classes="framed")
            yield PlayerRows(classes="framed")

    def show(self, step: Step, scene: Scene, has_a_board: bool) -> None:
        words, ended = scene.words, step.find(DayEnded)
        title = words.say("William meets Adso")
        if ended:
            title = words.say("Day {day} is over", day=ended.dusk.day)
        self.query_one(Banner).show(title)
        self.query_one(Ranking).show(_all_awards(step), scene._replace(picks={}, is_foreseen=False))
        self.query_one(PlayerRows).show(scene)
        board_changes = self.query_one("#board-changes", Paragraphs)
        set_border_titles(
            board_changes,
            words.say("To do at the table") if has_a_board else words.say("What happens"),
        )
        move = colour_figure_names(tell(step, words, with_day_end=False), step.after, words)
        said = _tasks(step, words) if has_a_board else _news(step, words)
        tasks = [line(("▪ ", "$primary"), (task, "bold")) for task in said]
        board_changes.show([*tasks, *[move.stylize_before(MUTED)] * self.screen.has_class("-tall")])


def _all_awards(step: Step) -> list[Award]:
    """A meeting on the day's last move converts twice."""
    first, last = step.find_all(Converted)[0].awards, step.find_all(Converted)[-1].awards
    ends = {row.monk: row.clues_after for row in last}
    return [
        row._replace(award=ends[row.monk] - row.clues_before, clues_after=ends[row.monk])
        for row in first
    ]


def _news(step: Step, words: Words) -> list[str]:
    """In a lesson or a practice game, the app has moved the markers itself."""
    news = [
        words.say("The big numbers are the monks' clues now."),
        words.say("All suspicion goes back to {start}.", start=START_SUSPICION),
    ]
    if ended := step.find(DayEnded):
        player = words.names(step.after)[ended.seat]
        news.append(words.say("{player} takes the event card.", player=player))
    return news


def _tasks(step: Step, words: Words) -> list[str]:
    say, names, after = words.say, words.names(step.after), step.after
    tasks = [say("Move each clue marker to its big number.")]
    if not (ended := step.find(DayEnded)):
        reset = say("Put all suspicion back to {start}.", start=START_SUSPICION)
        if after.is_by_days:
            return [*tasks, reset, say("The day goes on.")]
        return [
            *tasks,
            reset,
            say("The day goes on, with the clock at {hour}:00.", hour=after.hour),
        ]
    if len(step.find_all(Converted)) > 1:
        tasks.insert(0, say("William met Adso too, so suspicion became clues twice."))
    tasks.append(say("{player} takes the event card.", player=names[ended.seat]))
    if after.phase != Phase.VERDICT:
        tasks.append(
            say(
                "Put all suspicion back to {start} and the clock to {hour}. {player} plays next.",
                start=START_SUSPICION,
                hour=ended.next_hour,
                player=names[after.turn],
            )
        )
    if after.phase == Phase.REVEAL:
        tasks.append(say("Now everyone reveals a colour that is not their monk."))
    return tasks
