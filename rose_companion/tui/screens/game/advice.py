"""What should I do? A secret typed under a mask, and the best plays for it.

The secret lives only in these two screens. Leaving them, by any key, forgets it.
"""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical
from textual.content import Content

from ....engine.cards import HAND_SIZE
from ....engine.pieces import CARD_HOURS, LIBRARY, MONKS, WILLIAM
from ....engine.state import State
from ....session.advice import AdvisedPlay, Advising, cards_wanted
from ....session.assistant import advise_in_secret, advise_openly, read_secret
from ....session.game import Game
from ....text.cards import target_name
from ....text.words import Words, message
from ...paint.cells import KEY, MUTED, STRONG, WARNING, Piece, beside, clip, line
from ...paint.robes import key_of, robe, robed
from ...paint.wrapping import wrap
from ...widgets.controls import Frame, Push, Remark, Row, Scroller, TextBox, Wording, as_it_is
from ...widgets.drawing import Prose
from ...widgets.listing import Listing
from ..page import Keys, Page
from ..picker import Picker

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
    BINDINGS: ClassVar[Keys] = [Binding("escape", "wipe", message("Wipe the screen"))]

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
    BINDINGS: ClassVar[Keys] = [Binding("backspace", "take_back", show=False)]

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.cards_wanted = cards_wanted(self.state, self.state.turn) or 0

    @property
    def box(self) -> TextBox:
        return self.query_one("#secret", TextBox)

    def body(self) -> ComposeResult:
        state = self.state

        def question(words: Words) -> Piece:
            return words.say(
                _ASKS[self.cards_wanted],
                player=words.names(state)[state.turn],
                library=words.building_keys[LIBRARY],
            ), "bold"

        with Scroller(classes="column"):
            with Row() as whose:
                whose.display = not self.cards_wanted
                yield Remark(player := message("Player"), "label")
                yield Picker(
                    player, [*state.players], lambda s, _: clip(state.names[s], 20), state.turn
                )
            yield Remark(question)
            with Row():
                yield TextBox(id="secret", password=True)
                yield Remark(self._marks, "label")
                yield Push(message("Advise me"), "advise", classes="main")
            # Always every key, so that what shows does not hint at what was typed.
            for title, group in self._legend():
                pushes = (Push(label, f"add('{key}')", classes="repeats") for key, label in group)
                yield Frame(title, Grid(*pushes, classes=f"of-{len(group)}"))

    def _legend(self) -> Iterator[tuple[str, list[tuple[str, Wording]]]]:
        def card(key: str, target: str | None) -> tuple[str, Wording]:
            return key, lambda words: line((f"{key} ", KEY), target_name(target, words))

        yield message("Your monk"), [(key_of(m), partial(robe, m, keyed=True)) for m in MONKS]
        if self.cards_wanted:
            cards = [card(key, building) for building, key in self.words.building_keys.items()]
            cards += [card(key_of(monk) * 2, monk) for monk in MONKS]
            yield message("A card"), [*cards, card(key_of(WILLIAM), None)]
            yield message("Its hours"), [(str(hours), as_it_is(str(hours))) for hours in CARD_HOURS]

    def _marks(self, words: Words) -> Piece:
        if not (read := read_secret(self.box.value, words)):
            return "✗", STRONG
        count = (read[0] is not None) + len(read[1].cards)
        return " ".join("✓" * count + "-" * (1 + self.cards_wanted - count)), STRONG

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character:
            self.set_focus(self.box)
            self.box.insert_text_at_cursor(event.character)

    def on_input_submitted(self) -> None:
        self.action_advise()

    def action_add(self, key: str) -> None:
        self.box.hold(f"{self.box.value} {key}")
        self.complaint = None

    def action_take_back(self) -> None:
        self.box.hold(self.box.value.rpartition(" ")[0])

    def action_advise(self) -> None:
        with self.complaining("secret"):
            advising = advise_in_secret(self.game, self.query_one(Picker).value, self.box.value)
            self.app.switch_screen(AdviceScreen(self.game, advising))


class PlayList(Listing[AdvisedPlay]):
    state = State()

    def key(self, value: AdvisedPlay) -> Hashable:
        return value.id, value.chance, value.why, value.is_close

    def lines(self, value: AdvisedPlay, words: Words, width: int) -> list[Content]:
        title = line(robed(value.title, self.state, words), (f"  {value.card}", KEY))
        close = (words.say("Too close to call.") + words.gap) * value.is_close
        why = line((close, WARNING), (value.why, f"not bold {MUTED}"))
        rows = [*wrap(title.stylize_before("bold"), width - 7), *wrap(why, width - 7)]
        return beside([line((f"{value.chance:>5}", STRONG))], rows, 7)


class AdviceScreen(PrivateScreen):
    def __init__(self, game: Game, advising: Advising) -> None:
        super().__init__(game)
        self.advising = advising.start(self.companion.on_news)

    def on_unmount(self) -> None:
        self.advising.stop()

    def body(self) -> ComposeResult:
        with Vertical(classes="column"):
            yield Prose(id="status")
            yield PlayList(classes="apart explained")

    def show(self) -> None:
        advice, plays = self.advising.view(self.words), self.query_one(PlayList)
        final = message(
            "Your chance of winning, from {count} samples. Enter puts a play in the prompt."
        )
        thinking = message("Still thinking: {count} samples so far.")
        progress = self.words.say(final if advice.is_final else thinking, count=advice.samples)
        said = (
            [(progress, "bold"), (advice.status, MUTED)]
            if advice.plays
            else [(advice.status, "bold")]
        )
        self.query_one("#status", Prose).show(said)
        # The ranking changes while it thinks. A play that was chosen stays chosen.
        chosen, plays.state = plays.chosen if plays.highlighted else None, self.state
        if plays.show(advice.plays, self.words):
            plays.point_at(0)
            plays.choose(lambda play: chosen and play.id == chosen.id)

    def on_option_list_option_selected(self) -> None:
        play = self.query_one(PlayList).chosen
        self.action_wipe()
        if play and play.move:
            self.game.propose(play.move)
