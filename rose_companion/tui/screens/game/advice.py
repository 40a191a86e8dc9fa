"""What should I do? A secret typed under a mask or picked, and the best plays for it.

The secret lives only in these two screens. Leaving them, by any key, forgets it.
"""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical
from textual.content import Content
from textual.widgets import OptionList

from ....advisor.counsel import entries_of
from ....engine.cards import HAND_SIZE
from ....engine.pieces import CARD_HOURS, LIBRARY, MONKS, WILLIAM
from ....engine.state import State
from ....session.advice.advising import Advising
from ....session.advice.availability import cards_wanted
from ....session.advice.view import AdvisedPlay
from ....session.game.assistant import advise_in_secret, advise_openly, cards_typed, read_secret
from ....session.game.game import Game
from ....session.game.missing_tiles import MissingTiles
from ....text.cards import target_name
from ....text.words import Words, message
from ...paint.cells import KEY, MUTED, STRONG, WARNING, StyledText, beside, fit, line
from ...paint.robes import colour_figure_names, figure_badge, key_of
from ...paint.wrapping import wrap
from ...widgets.controls import (
    ActionButton,
    Frame,
    LabelText,
    Row,
    ScrollArea,
    TextInput,
    TranslatedLabel,
    untranslated,
)
from ...widgets.drawing import Paragraphs
from ...widgets.game.board import Glance
from ...widgets.game.scene import Scene
from ...widgets.listing import ValueList
from ..page import Bindings, Page
from ..picker import Picker
from .missing_tiles import MissingTilesScreen

_ASKS = {
    0: message("Type your monk, then Enter."),
    1: message("{player}, type your monk and the card just played, as in “r {library}3”."),
    HAND_SIZE: message("{player}, type your monk and your cards, as in “r {library}3 bb2 m”."),
}


def advice_screen(game: Game) -> Page:
    """Raises `Declined`."""
    advising = advise_openly(game)
    return AdviceScreen(game, advising) if advising else SecretScreen(game)


class PrivateScreen(Page):
    HEADING = message("Private: others, please look away")
    IS_PRIVATE = True
    BINDINGS: ClassVar[Bindings] = [Binding("escape", "wipe", message("Wipe the screen"))]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.document, self.state = game, game.document, game.state

    def action_wipe(self) -> None:
        self.host.return_to_game()

    def tick(self) -> None:
        if self.game.document is not self.document:
            self.action_wipe()


class SecretScreen(PrivateScreen):
    AUTO_FOCUS = "#secret"
    BINDINGS: ClassVar[Bindings] = [Binding("backspace", "take_back", show=False)]

    def __init__(self, game: Game, seat: str = "", typed: str = "", kept_cards: str = "") -> None:
        """With `kept_cards`, as they were typed, only the monk is asked for."""
        super().__init__(game)
        self.seat = seat or self.state.turn
        self.typed = typed
        self.kept_cards = kept_cards
        self.cards_wanted = 0 if kept_cards else cards_wanted(self.state, self.state.turn) or 0

    @property
    def box(self) -> TextInput:
        return self.query_one("#secret", TextInput)

    def body(self) -> ComposeResult:
        state = self.state

        def question(words: Words) -> StyledText:
            return words.say(
                _ASKS[self.cards_wanted],
                player=words.names(state)[state.turn],
                library=words.building_keys[LIBRARY],
            ), "bold"

        with ScrollArea(classes="column"):
            with Row() as whose:
                whose.display = not state.mover
                yield TranslatedLabel(player := message("Player"), "label")
                yield Picker(
                    player, [*state.players], lambda s, words: words.names(state)[s], self.seat
                )
            yield TranslatedLabel(question)
            with Row():
                yield TextInput(id="secret", password=True)
                yield TranslatedLabel(self._marks, "label")
                yield ActionButton(message("Advise me"), "advise", classes="main")
            # Always every key, so that what shows does not hint at what was typed.
            for title, group in self._legend():
                pushes = (
                    ActionButton(label, f"add('{key}')", classes="repeats") for key, label in group
                )
                yield Frame(title, Grid(*pushes, classes=f"of-{len(group)}"))

    def on_mount(self) -> None:
        self.box.set_text(self.typed)

    def _legend(self) -> Iterator[tuple[str, list[tuple[str, LabelText]]]]:
        def card(key: str, target: str | None) -> tuple[str, LabelText]:
            return key, lambda words: line((f"{key:>2} ", KEY), fit(target_name(target, words), 13))

        robes = [(key_of(monk), partial(figure_badge, monk, width=9, keyed=True)) for monk in MONKS]
        yield message("Your monk"), list(robes)
        if self.cards_wanted:
            cards = [card(key, building) for building, key in self.words.building_keys.items()]
            cards += [card(key_of(monk) * 2, monk) for monk in MONKS]
            yield message("A card"), [*cards, card(key_of(WILLIAM), None)]
            yield (
                message("Its hours"),
                [(str(hours), untranslated(str(hours))) for hours in CARD_HOURS],
            )

    def _marks(self, words: Words) -> StyledText:
        if not (read := read_secret(self.box.value, words)):
            return "✗", STRONG
        count = (read[0] is not None) + len(read[1].cards)
        return " ".join("✓" * count + "-" * (1 + self.cards_wanted - count)), STRONG

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character:
            self.set_focus(self.box)
            self.box.insert_text_at_cursor(event.character)

    @on(TextInput.Submitted)
    def advise_on_enter(self) -> None:
        self.action_advise()

    def action_add(self, key: str) -> None:
        self.box.set_text(f"{self.box.value} {key}")
        self.error = None

    def action_take_back(self) -> None:
        self.box.set_text(self.box.value.rpartition(" ")[0])

    def action_advise(self) -> None:
        typed = f"{self.box.value} {self.kept_cards}".strip()
        with self.showing_errors("secret"):
            advising = advise_in_secret(self.game, self.query_one(Picker).value, typed)
            self.app.switch_screen(AdviceScreen(self.game, advising, typed))


class PlayList(ValueList[AdvisedPlay]):
    state = State()

    def lines(self, value: AdvisedPlay, words: Words, width: int) -> list[Content]:
        title = line(
            colour_figure_names(value.title, self.state, words).stylize_before("bold"),
            (f"  {value.card}" * bool(value.card), KEY),
            (f"  {value.gap}", f"not bold {WARNING if value.play.is_close else MUTED}"),
        )
        rows = beside([line((f"{value.chance:>5}", STRONG))], wrap(title, width - 7), 7)
        for label, text in value.reasons:
            said = wrap(line((text, "not bold")), width - 7)
            rows += beside([line((label, f"not bold {MUTED}"))], said, 7)
        return rows


class AdviceScreen(PrivateScreen):
    BINDINGS: ClassVar[Bindings] = [
        Binding("enter", "use", message("Fill the prompt"), key_display="enter", priority=True),
        Binding("t", "enter_tiles", message("Enter tiles")),
        Binding("m", "check_monk", message("My monk")),
        Binding("c", "change_monk", message("Change monk")),
        Binding("backspace", "mend", message("Change cards"), key_display="bksp"),
    ]

    def __init__(self, game: Game, advising: Advising, typed: str = "") -> None:
        """`typed` is the secret as it stood under the mask."""
        super().__init__(game)
        self.advising, self.typed = advising.start(self.companion.on_news), typed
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
        words, plays = self.words, self.query_one(PlayList)
        advice = self.advising.view(words)
        said: list[StyledText] = [(advice.hand, "bold")]
        if advice.tile_request:
            said.append((advice.status, "bold"))
            said.append((advice.tile_request, WARNING))
            said.append((words.say("Press t to enter them."), WARNING))
        else:
            said.append((advice.status, MUTED if advice.plays else "bold"))
        said.append((advice.in_common, ""))
        self.query_one("#status", Paragraphs).show([piece for piece in said if piece[0]])
        plays.state = self.state
        if plays.show(advice.plays, words):
            plays.highlight_index(0)
        self._show_board(plays.chosen)

    def notices(self) -> list[StyledText]:
        """The monk's name has no colour, which could be told from further away."""
        notices = super().notices()
        if self.is_monk_shown:
            sentence = self.words.say(
                "This advice is for {monk}. Press m to hide that, or c to change your monk.",
                monk=self.words.figure(self.advising.secret.monk),
            )
            notices.append((sentence, ""))
        elif self.typed:
            notices.append(
                (self.words.say("Press m to check which monk this advice is for."), MUTED)
            )
        return notices

    def _show_board(self, chosen: AdvisedPlay | None) -> None:
        say, state, seat = self.words.say, self.state, self.advising.secret.seat
        after = self.advising.board_after(chosen.play) if chosen else state
        scene = Scene(after, state, self.words, self.companion.settings, seat, is_foreseen=True)
        title = say("The markers") if after is state else say("After this play")
        self.query_one(Glance).show(scene, title)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "enter_tiles":
            return bool(self.advising.view(self.words).tile_request)
        if action == "check_monk":
            return bool(self.typed)
        if action == "change_monk":
            return self.is_monk_shown
        return action != "mend" or bool(self.typed and self.advising.secret.hand)

    def tick(self) -> None:
        if not self.is_awaiting_tiles:
            super().tick()

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        if self.is_awaiting_tiles and self.is_active:
            self.is_awaiting_tiles = False
            self._think_again()

    def _think_again(self) -> None:
        game, secret = self.game, self.advising.secret
        if game.state.mover != secret.seat or not game.allows_assistance:
            self.action_wipe()
        elif game.document is not self.document:
            self.advising.stop()
            self.document, self.state = game.document, game.state
            with self.showing_errors():
                advising = Advising(game.document, secret, self.companion.mix())
                self.advising = advising.start(self.companion.on_news)

    def action_check_monk(self) -> None:
        self.is_monk_shown = not self.is_monk_shown

    def action_change_monk(self) -> None:
        secret = self.advising.secret
        cards = cards_typed(self.typed, self.words) if secret.hand else ""
        self.app.switch_screen(SecretScreen(self.game, secret.seat, kept_cards=cards))

    def action_mend(self) -> None:
        self.app.switch_screen(SecretScreen(self.game, typed=self.typed))

    def action_enter_tiles(self) -> None:
        self.is_awaiting_tiles = True
        self.is_monk_shown = False
        wanted = self.advising.view(self.words).tiles_wanted
        self.host.open(MissingTilesScreen(MissingTiles(self.game, wanted)))

    @on(OptionList.OptionSelected)
    def use_selected_play(self) -> None:
        self.action_use()

    def action_use(self) -> None:
        if self.game.document is not self.document:
            self.action_wipe()
        elif chosen := self.query_one(PlayList).chosen:
            self.action_wipe()
            self.game.propose(entries_of(chosen.play, self.advising.secret.seat)[0])
