"""What should I do? A secret typed under a mask or picked, and the best plays for it.

The secret lives only in these two screens. Leaving them, by any key, forgets it.
"""

from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import OptionList

from ....session.advice.advising import Advising
from ....session.advice.view import AdviceView, AdvisedPlay
from ....session.game.assistant import (
    advise_again,
    advise_openly,
    cards_typed,
    may_advise_again,
    propose_play,
)
from ....session.game.game import Game
from ....session.game.missing_tiles import MissingTiles
from ....session.game.secret_question import SecretQuestion
from ....text.words import Words, message
from ...paint.cells import MUTED, STRONG, WARNING, StyledText
from ...widgets.controls import ActionButton, Row, ScrollArea, TextInput, TranslatedLabel
from ...widgets.drawing import Paragraphs
from ...widgets.game.board import Glance
from ...widgets.game.play_list import PlayList
from ...widgets.game.scene import Scene
from ..page import Bindings, Page
from ..picker import Picker
from .missing_tiles import MissingTilesScreen
from .secret_keys import secret_key_frames


def advice_screen(game: Game) -> Page:
    """Return the advice if the app knows the secret, or else the screen that asks for it.

    Raise `Declined` if there can be no advice now.
    """
    advising = advise_openly(game)
    return AdviceScreen(game, advising) if advising else SecretScreen(game)


class PrivateScreen(Page):
    """A screen with a player's secret. It closes as soon as the game moves on."""

    HEADING = message("Private: others, please look away")
    IS_PRIVATE = True
    BINDINGS: ClassVar[Bindings] = [Binding("escape", "wipe", message("Wipe the screen"))]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        # The record that this screen is about.
        self.document = game.document

    @property
    def is_outdated(self) -> bool:
        return self.game.document is not self.document

    def tick(self) -> None:
        if self.is_outdated:
            self.action_wipe()

    def action_wipe(self) -> None:
        self.host.return_to_game()


class SecretScreen(PrivateScreen):
    """Asks for the player's monk and cards."""

    AUTO_FOCUS = "#secret"
    BINDINGS: ClassVar[Bindings] = [Binding("backspace", "take_back", show=False)]

    def __init__(self, game: Game, seat: str = "", typed: str = "", kept_cards: str = "") -> None:
        """`seat` and `typed` are filled in. With `kept_cards`, only the monk is asked for."""
        super().__init__(game)
        self.question = SecretQuestion(game, kept_cards)
        self._first_seat = seat or game.state.turn
        self._first_text = typed

    @property
    def secret_input(self) -> TextInput:
        return self.query_one("#secret", TextInput)

    def body(self) -> ComposeResult:
        state = self.document.state
        with ScrollArea(classes="column"):
            with Row() as player_row:
                # At a reveal or the verdict it is nobody's turn, and anyone may ask.
                player_row.display = not state.mover
                title = message("Player")
                yield TranslatedLabel(title, "label")
                yield Picker(title, list(state.players), self._player_name, self._first_seat)
            yield TranslatedLabel(self._question_label)
            with Row():
                yield TextInput(id="secret", password=True)
                yield TranslatedLabel(self._progress_label, "label")
                yield ActionButton(message("Advise me"), "advise", classes="main")
            yield from secret_key_frames(self.words, with_cards=self.question.card_count > 0)

    def _player_name(self, seat: str, words: Words) -> str:
        return words.names(self.document.state)[seat]

    def _question_label(self, words: Words) -> StyledText:
        return self.question.text(words), "bold"

    def _progress_label(self, words: Words) -> StyledText:
        return self.question.progress_marks(self.secret_input.value, words), STRONG

    def on_mount(self) -> None:
        self.secret_input.set_text(self._first_text)

    def on_key(self, event: events.Key) -> None:
        """Type into the input, wherever the focus is."""
        if event.is_printable and event.character:
            self.set_focus(self.secret_input)
            self.secret_input.insert_text_at_cursor(event.character)

    @on(TextInput.Submitted)
    def advise_on_enter(self) -> None:
        self.action_advise()

    def action_type_key(self, key: str) -> None:
        self.secret_input.set_text(f"{self.secret_input.value} {key}")
        self.error = None

    def action_take_back(self) -> None:
        """Delete the last word."""
        earlier_words, _, _ = self.secret_input.value.rpartition(" ")
        self.secret_input.set_text(earlier_words)

    def action_advise(self) -> None:
        seat = self.query_one(Picker).value
        typed = self.secret_input.value
        with self.showing_errors("secret"):
            advising = self.question.advise(seat, typed)
            whole_secret = self.question.with_kept_cards(typed)
            self.app.switch_screen(AdviceScreen(self.game, advising, whole_secret))


class AdviceScreen(PrivateScreen):
    """Lists the best plays, above the board as the highlighted one would leave it."""

    BINDINGS: ClassVar[Bindings] = [
        Binding("enter", "use", message("Fill the prompt"), key_display="enter", priority=True),
        Binding("t", "enter_tiles", message("Enter tiles")),
        Binding("m", "toggle_monk", message("My monk")),
        Binding("c", "change_monk", message("Change monk")),
        Binding("backspace", "change_cards", message("Change cards"), key_display="bksp"),
    ]

    def __init__(self, game: Game, advising: Advising, typed: str = "") -> None:
        """`typed` is the secret as it was typed. It is empty if the app dealt the secret."""
        super().__init__(game)
        self.advising = advising
        self.advising.start(self.companion.on_news)
        self.typed = typed
        self.is_awaiting_tiles = False
        self.is_monk_shown = False

    def on_unmount(self) -> None:
        self.advising.stop()

    def body(self) -> ComposeResult:
        with Vertical(classes="column"):
            yield Paragraphs(id="status")
            yield PlayList(classes="explained")
            yield Glance()

    def show(self) -> None:
        advice = self.advising.view(self.words)
        self.query_one("#status", Paragraphs).show(_status_paragraphs(advice, self.words))
        play_list = self.query_one(PlayList)
        play_list.state = self.document.state
        has_changed = play_list.show(advice.plays, self.words)
        if has_changed:
            play_list.highlight_index(0)
        self._show_board(play_list.chosen)

    def _show_board(self, chosen: AdvisedPlay | None) -> None:
        words = self.words
        before = self.document.state
        after = self.advising.board_after(chosen.play) if chosen else before
        seat = self.advising.secret.seat
        scene = Scene(after, before, words, self.companion.settings, seat, is_foreseen=True)
        title = words.say("The markers") if after is before else words.say("After this play")
        self.query_one(Glance).show(scene, title)

    def notices(self) -> list[StyledText]:
        notices = super().notices()
        if self.is_monk_shown:
            # The monk's name has no colour, which could be told from further away.
            sentence = self.words.say(
                "This advice is for {monk}. Press m to hide that, or c to change your monk.",
                monk=self.words.figure(self.advising.secret.monk),
            )
            notices.append(sentence)
        elif self.typed:
            sentence = self.words.say("Press m to check which monk this advice is for.")
            notices.append((sentence, MUTED))
        return notices

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "enter_tiles":
            return bool(self.advising.view(self.words).tile_request)
        if action == "toggle_monk":
            return bool(self.typed)
        if action == "change_monk":
            return self.is_monk_shown
        if action == "change_cards":
            return bool(self.typed and self.advising.secret.hand)
        return True

    def tick(self) -> None:
        # The tiles that are entered for this advice change the game, but must not close it.
        if not self.is_awaiting_tiles:
            super().tick()

    def action_enter_tiles(self) -> None:
        self.is_awaiting_tiles = True
        self.is_monk_shown = False
        buildings = self.advising.view(self.words).tiles_wanted
        self.host.open(MissingTilesScreen(MissingTiles(self.game, buildings)))

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self.is_awaiting_tiles and self.is_active:
            self.is_awaiting_tiles = False
            self._advise_with_new_tiles()

    def _advise_with_new_tiles(self) -> None:
        if not may_advise_again(self.game, self.advising):
            self.action_wipe()
        elif self.is_outdated:
            self.advising.stop()
            self.document = self.game.document
            with self.showing_errors():
                self.advising = advise_again(self.game, self.advising)
                self.advising.start(self.companion.on_news)

    def action_toggle_monk(self) -> None:
        self.is_monk_shown = not self.is_monk_shown

    def action_change_monk(self) -> None:
        secret = self.advising.secret
        cards = cards_typed(self.typed, self.words) if secret.hand else ""
        self.app.switch_screen(SecretScreen(self.game, secret.seat, kept_cards=cards))

    def action_change_cards(self) -> None:
        self.app.switch_screen(SecretScreen(self.game, typed=self.typed))

    @on(OptionList.OptionSelected)
    def use_selected_play(self) -> None:
        self.action_use()

    def action_use(self) -> None:
        chosen = self.query_one(PlayList).chosen
        if self.is_outdated:
            self.action_wipe()
        elif chosen:
            self.action_wipe()
            propose_play(self.game, self.advising, chosen)


def _status_paragraphs(advice: AdviceView, words: Words) -> list[StyledText]:
    """Return what stands above the plays."""
    paragraphs = [(advice.hand, "bold")]
    if advice.tile_request:
        paragraphs.append((advice.status, "bold"))
        paragraphs.append((advice.tile_request, WARNING))
        paragraphs.append((words.say("Press t to enter them."), WARNING))
    else:
        paragraphs.append((advice.status, MUTED if advice.plays else "bold"))
    paragraphs.append((advice.in_common, ""))
    return [(text, style) for text, style in paragraphs if text]
