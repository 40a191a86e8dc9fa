"""The entries of a game under day headings: the hour, the player, and a line for each change."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from rich.cells import cell_len
from textual.content import Content

from ...engine.day_scores import is_a_days_suspicion
from ...engine.effects import TimePassed
from ...engine.entries import Date, Join, Move, TurnUp, Version
from ...engine.game import Step
from ...prompt.position import Position
from ...session.history import HistoryItem
from ...text.chapters import chapter_of
from ...text.narration import is_correction, narrate
from ...text.printable import excerpt
from ...text.words import Words
from ..paint.cells import ERROR, KEY, MUTED, WARNING, beside, fit, line, link
from ..paint.names import clip_name
from ..paint.robes import FIGURE_STYLES, colour_figure_names, figure_badge
from ..paint.wrapping import wrap
from .drawing import set_border_titles
from .listing import Caption, ValueList

# From this width the changes stand beside the move, and not under it.
_TWO_COLUMNS, _HEAD = 74, 41
# The history has the rest.
_LONGEST_LOG = 250


def under_headings(items: Iterable[HistoryItem], words: Words) -> Iterator[HistoryItem | Caption]:
    last = ""
    for item in items:
        chapter = (
            chapter_of(item.step, words) if item.step else words.say("Lines that were not read")
        )
        if chapter != last:
            yield Caption(last := chapter)
        yield item


class MoveList(ValueList[HistoryItem]):
    def key(self, value: HistoryItem) -> Hashable:
        return id(value.step), value.turn, value.unread

    def lines(self, value: HistoryItem, words: Words, width: int) -> list[Content]:
        if value.step is None:
            return wrap((f"✗ {excerpt(value.unread, 200)}", ERROR), width)
        lead = line((f"{value.turn or '':>2} ", KEY))
        rows = self.told(value.step, words, width, lead)
        conflict = value.conflict(words)
        if conflict:
            rows += wrap(line(" " * lead.cell_length, (f"! {conflict}", WARNING)), width)
        return rows

    def sentence(self, text: Content, rule: str) -> Content:
        return text

    def told(self, step: Step, words: Words, width: int, lead: Content) -> list[Content]:
        timed, move = step.find(TimePassed), step.entry
        sentences = [
            self.sentence(colour_figure_names(text, step.after, words), rule)
            for text, rule in narrate(step, words, itemised=True)
            if rule != "time" or (timed and timed.spent) or not isinstance(move, Move)
        ]
        if not isinstance(move, Move):
            mark = line(("▪ ", "$accent")) if is_correction(step) else line()
            indent = " " * lead.cell_length
            return [row for text in sentences for row in wrap(indent + mark + text, width)]
        head = lead + self.sentence(_head(step, move, words, width), "turn")
        if width < _TWO_COLUMNS:
            indent = " " * (lead.cell_length + 6 * (width > 44))
            texts = (head, *(indent + text for text in sentences[1:]))
            return [row for text in texts for row in wrap(text, width)]
        left = _HEAD + lead.cell_length + _name_width(step, width) - 6
        changes = [row for text in sentences[1:] for row in wrap(text, width - left)]
        return beside([fit(head, left - 1)], changes, left)


def _name_width(step: Step, width: int) -> int:
    """That of the table's longest name, as far as there is room."""
    is_tight = width <= 44 or _TWO_COLUMNS <= width < 84
    longest = max(map(cell_len, step.before.names.values()))
    return min(longest, 9 if is_tight else 12)


def _head(step: Step, move: Move, words: Words, width: int) -> Content:
    timed, building = step.find(TimePassed), words.building(move.building)
    if move.again:
        where = words.say("{building}, again", building=building)
    else:
        where = words.say(
            "{building}, {hours} h", building=building, hours=timed.hours if timed else 0
        )
    names = step.before.names
    name_width = _name_width(step, width)
    name = clip_name(names[step.before.turn], names.values(), name_width)
    return line(
        (f"{step.before.hour:02}:00 ", MUTED),
        fit((name, "bold"), name_width),
        " ",
        figure_badge(move.figure, words)
        if width > 44
        else (words.figure(move.figure), FIGURE_STYLES[move.figure]),
        f" › {where}",
    )


class Log(MoveList, can_focus=False):
    """The game so far, scrolled to its last move. A click on a sentence opens its rule."""

    KEEPS_CHOICE_ON_TOP = True
    _followed: object = None

    def follow(self, position: Position, words: Words, in_both_languages: bool) -> None:
        if self._followed == (position, words, in_both_languages):
            return
        self._followed = position, words, in_both_languages
        last = position.last_move[:1]
        self._twice = last[0] if last and in_both_languages else None
        items = (
            HistoryItem(0, 0, step) for step in position.steps[-_LONGEST_LOG:] if _is_news(step)
        )
        rows = list(under_headings(items, words))
        set_border_titles(self, words.say("Moves"), "" if rows else words.say("None so far."))
        if self.show(rows, words):
            self.highlight_index(len(rows))
            self.choose(lambda item: last and item.step is last[0])
            self.scroll_to_highlight(top=True)

    def key(self, value: HistoryItem) -> Hashable:
        return id(value.step), value.step is self._twice

    def sentence(self, text: Content, rule: str) -> Content:
        return link(text, "rule", rule)

    def lines(self, value: HistoryItem, words: Words, width: int) -> list[Content]:
        assert value.step
        languages: Sequence[Words] = (words, words.other) if value.step is self._twice else (words,)
        return [row for each in languages for row in self.told(value.step, each, width, line())]


def _is_news(step: Step) -> bool:
    """What the panels show anyway is left out."""
    return not (isinstance(step.entry, Version | Date | Join | TurnUp) or is_a_days_suspicion(step))
