"""Suspicion has become clues: the monks in order of rank, and what the table must now move."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal

from ....engine.conversions import total_awards
from ....engine.effects import Award, Converted, DayEnded
from ....engine.game import Step
from ....engine.pieces import MONKS, START_SUSPICION
from ....engine.state import Phase
from ....text.narration import describe_step
from ....text.words import Words
from ...paint.cells import MUTED, STRONG, line
from ...paint.robes import colour_figure_names
from ..controls import ScrollArea
from ..drawing import Banner, Paragraphs, set_border_titles
from .bot_turns import BotTurns
from .players import PlayerRows
from .scene import Scene
from .score_card import CardFace, LargeNumber, ScoreCard

# In a narrower terminal, the cards' words are shortened.
_WIDTH_FOR_WHOLE_WORDS = 90


class RankedMonks(Horizontal):
    def compose(self) -> ComposeResult:
        for _ in MONKS:
            yield ScoreCard(classes="framed")

    def show(self, awards: Sequence[Award], scene: Scene) -> None:
        say = scene.words.say
        is_narrow = self.app.size.width < _WIDTH_FOR_WHOLE_WORDS
        label = line((say("Clues"), STRONG))
        for card, row in zip(self.query(ScoreCard), awards, strict=True):
            clues = LargeNumber(str(row.clues_after), "$primary", [label])
            if is_narrow:
                suspicion = say("susp. {count}", count=row.suspicion)
            else:
                suspicion = say("suspicion {count}", count=row.suspicion)
            card.show(CardFace(scene, row.monk, [clues], remark=line((suspicion, MUTED))))
            addition = (f"{row.clues_before} + {row.award}", scene.mark)
            set_border_titles(card, f"+{row.award}", addition)


class Conversion(ScrollArea):
    def compose(self) -> ComposeResult:
        yield Banner()
        yield RankedMonks()
        with Horizontal(id="afterwards"):
            yield Paragraphs(id="board-changes", classes="framed")
            yield BotTurns()
            yield PlayerRows(classes="framed")

    def show(self, step: Step, scene: Scene, has_a_board: bool) -> None:
        words = scene.words
        if day_end := step.find(DayEnded):
            title = words.say("Day {day} is over", day=day_end.dusk.day)
        else:
            title = words.say("William meets Adso")
        banner = self.query_one(Banner)
        banner.set_class(day_end is None, "-meeting")
        banner.show(title)
        ranking_scene = scene._replace(picks={}, is_foreseen=False)
        self.query_one(RankedMonks).show(total_awards(step), ranking_scene)
        self.query_one(PlayerRows).show(scene)
        bot_turns = self.query_one(BotTurns)
        bot_turns.display = bool(scene.bot_turns)
        if scene.bot_turns:
            bot_turns.show(scene)
            self.query_one("#board-changes").display = False
        else:
            self._show_board_changes(step, words, has_a_board)

    def _show_board_changes(self, step: Step, words: Words, has_a_board: bool) -> None:
        if has_a_board:
            title = words.say("To do at the table")
            sentences = _instructions(step, words)
        else:
            title = words.say("What happens")
            sentences = _what_happened(step, words)
        paragraphs = [line(("▪ ", "$primary"), (sentence, "bold")) for sentence in sentences]
        if self.screen.has_class("-tall"):
            description = describe_step(step, words, with_day_end=False)
            move = colour_figure_names(description, step.after, words)
            paragraphs.append(move.stylize_before(MUTED))
        board_changes = self.query_one("#board-changes", Paragraphs)
        set_border_titles(board_changes, title)
        board_changes.show(paragraphs)


def _what_happened(step: Step, words: Words) -> list[str]:
    """Return the changes for a lesson or a practice game, where the app moves the markers."""
    sentences = [
        words.say("The big numbers are the monks' clues now."),
        words.say("All suspicion goes back to {start}.", start=START_SUSPICION),
    ]
    if day_end := step.find(DayEnded):
        player = words.names(step.after)[day_end.seat]
        sentences.append(words.say("{player} takes the event card.", player=player))
    return sentences


def _instructions(step: Step, words: Words) -> list[str]:
    """Return what the players must do on a real board."""
    sentences = []
    day_end = step.find(DayEnded)
    if day_end and len(step.find_all(Converted)) > 1:
        sentences.append(words.say("William met Adso too, so suspicion became clues twice."))
    sentences.append(words.say("Move each clue marker to its big number."))
    if day_end:
        return sentences + _instructions_at_day_end(step, day_end, words)
    return sentences + _instructions_in_mid_day(step, words)


def _instructions_in_mid_day(step: Step, words: Words) -> list[str]:
    reset = words.say("Put all suspicion back to {start}.", start=START_SUSPICION)
    if step.after.is_by_days:
        return [reset, words.say("The day goes on.")]
    return [reset, words.say("The day goes on, with the clock at {hour}:00.", hour=step.after.hour)]


def _instructions_at_day_end(step: Step, day_end: DayEnded, words: Words) -> list[str]:
    state = step.after
    names = words.names(state)
    sentences = [words.say("{player} takes the event card.", player=names[day_end.seat])]
    if state.phase != Phase.VERDICT:
        reset = words.say(
            "Put all suspicion back to {start} and the clock to {hour}. {player} plays next.",
            start=START_SUSPICION,
            hour=day_end.next_hour,
            player=names[state.turn],
        )
        sentences.append(reset)
    if state.phase == Phase.REVEAL:
        sentences.append(words.say("Now everyone reveals a colour that is not their monk."))
    return sentences
