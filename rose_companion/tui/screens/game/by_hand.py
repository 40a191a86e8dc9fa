"""What the table gives by hand: the date, the place, a note, and scores that it added up itself."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical

from ....engine.pieces import COUNTS, SEATS
from ....engine.state import BareScore, Score
from ....record.details import Details, details_of
from ....session.doubts import DoubtCheck
from ....session.forms import save_details, save_scores
from ....session.game import Game
from ....session.table_undo import undone_result
from ....text.words import Words, message
from ...paint.names import clip_name
from ...widgets.controls import (
    ActionButton,
    NumberInput,
    Row,
    TextInput,
    TranslatedLabel,
    untranslated,
)
from ..form import Form
from ..page import Dialog
from ..picker import Picker, monk_picker


class ScoreRows(Vertical):
    """A score and a monk for each player. A row has the letter of its player's box or seat."""

    def __init__(self, names: Callable[[], Mapping[str, str]]) -> None:
        super().__init__(classes="spaced")
        self.names = names

    def compose(self) -> ComposeResult:
        def name(box: str, words: Words) -> str:
            names = self.names()
            return clip_name(names.get(box, ""), names.values(), 23)

        with Row(classes="headings"):
            yield TranslatedLabel(message("Player"), "long label")
            yield TranslatedLabel(message("Score"), "counted")
            yield TranslatedLabel(message("Monk, if you know"), "share")
        for box in SEATS:
            with Row(id=f"scored-{box}"):
                yield TranslatedLabel(partial(name, box), "long label")
                yield NumberInput(None, COUNTS, f"score-{box}")
                yield monk_picker(f"monk-{box}", may_be_none=True)

    def on_mount(self) -> None:
        self.show()

    def show(self) -> None:
        for row in self.query(Row).exclude(".headings"):
            row.display = str(row.id)[-1] in self.names()

    def set_text(self, scores: Iterable[Score | BareScore]) -> None:
        for score in scores:
            self.query_one(f"#score-{score.seat}", NumberInput).set_text(str(score.total))
            self.query_one(f"#monk-{score.seat}", Picker).value = score.monk or ""

    def scores(self, seats: Mapping[str, str]) -> list[BareScore]:
        """With the seat of each row. Raises `Declined`."""
        return [
            BareScore(
                seat,
                self.query_one(f"#score-{box}", NumberInput).number,
                self.query_one(f"#monk-{box}", Picker).value or None,
            )
            for box, seat in seats.items()
        ]

    def on_key(self, event: events.Key) -> None:
        """The monk is optional, so on his box Enter, or the next score itself, goes on."""
        typed = event.character or ""
        if isinstance(self.screen.focused, Picker) and (
            event.key == "enter" or typed.isdigit() or typed == "-"
        ):
            event.stop()
            if isinstance(box := self.screen.focus_next(), TextInput) and event.is_printable:
                box.insert_text_at_cursor(typed)


def detail_rows(given: Details, date_hint: str = "") -> Iterator[Row]:
    parts = (
        (message("Date"), untranslated(date_hint or "2026-12-25 20:15")),
        (message("Place"), message("Where you play, if you like")),
        (message("Note"), message("Anything worth remembering")),
    )
    for (label, hint), (part, value) in zip(parts, given._asdict().items(), strict=True):
        yield Row(
            TranslatedLabel(label, "short label"), TextInput(hint, value, part), id=f"with-{part}"
        )


def typed_details(form: Form) -> Details:
    return Details(*(form.texts.get(part, "") for part in Details._fields))


class DetailsDialog(Dialog, Form):
    HEADING = message("Place and note")
    AUTO_FOCUS = "#place"

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.given = details_of(game.document)
        self.doubts = DoubtCheck()
        self.saved_texts = {part: text for part, text in self.given._asdict().items() if text}

    def body(self) -> ComposeResult:
        yield Vertical(*detail_rows(self.given), classes="spaced")
        with Row(classes="buttons"):
            yield ActionButton(message("Save"), "save", classes="main")
            yield ActionButton(message("Cancel"), "back")

    def action_save(self) -> None:
        with self.showing_errors():
            save_details(self.game, typed_details(self), self.doubts)
            self.close()


class FinalScoresDialog(Dialog, Form):
    HEADING = message("Enter only the final scores")
    RULES = ("verdict",)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self.doubts = DoubtCheck()

    def on_mount(self) -> None:
        given = self.game.state.result or undone_result(self.game.saved)
        self.query_one(ScoreRows).set_text(given.scores if given else ())
        self.saved_texts = self.texts

    def body(self) -> ComposeResult:
        yield TranslatedLabel(message("This ends the game. The lowest score wins."), "muted")
        yield ScoreRows(lambda: self.game.state.names)
        with Row(classes="buttons"):
            yield ActionButton(message("Save the result"), "save", classes="main")
            yield ActionButton(message("Cancel"), "back")

    def action_save(self) -> None:
        with self.showing_errors():
            scores = self.query_one(ScoreRows).scores({s: s for s in self.game.state.players})
            save_scores(self.game, scores, self.doubts)
            self.host.return_to_game()
