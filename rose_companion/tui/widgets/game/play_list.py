"""The plays that the assistant advises, each with its chance of winning and its reasons."""

from textual.content import Content

from ....engine.state import State
from ....session.advice.view import AdvisedPlay
from ....text.words import Words
from ...paint.cells import KEY, MUTED, STRONG, WARNING, StyledText, beside, line
from ...paint.robes import colour_figure_names
from ...paint.wrapping import wrap
from ..listing import ValueList

# The column at the left, which holds a play's chance and the labels of its reasons.
_LEFT_WIDTH = 7


class PlayList(ValueList[AdvisedPlay]):
    # The game that the plays are for. The screen sets it before it calls `show`.
    state = State()

    def lines(self, value: AdvisedPlay, words: Words, width: int) -> list[Content]:
        text_width = width - _LEFT_WIDTH
        chance = line((f"{value.chance:>5}", STRONG))
        rows = beside([chance], wrap(self._headline(value, words), text_width), _LEFT_WIDTH)
        for label, reason in value.reasons:
            label_rows = [line((label, f"not bold {MUTED}"))]
            reason_rows = wrap(line((reason, "not bold")), text_width)
            rows += beside(label_rows, reason_rows, _LEFT_WIDTH)
        return rows

    def _headline(self, advised: AdvisedPlay, words: Words) -> Content:
        """Return the play, the card that it takes, and how far it is behind the best."""
        title = colour_figure_names(advised.title, self.state, words)
        pieces: list[StyledText] = [title.stylize_before("bold")]
        if advised.card:
            pieces.append((f"  {advised.card}", KEY))
        gap_style = WARNING if advised.play.is_close else MUTED
        pieces.append((f"  {advised.gap}", f"not bold {gap_style}"))
        return line(*pieces)
