"""The buildings' names, keys and order, to match the board on the table."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input

from ....content.components import building_keys, components
from ....engine.state import State
from ....session.own_box import OwnBox
from ....storage.settings import Settings
from ....text.words import Words, message
from ...paint.cells import ERROR, KEY, MUTED, clip, in_the_middle, line
from ...widgets.cells_grid import grid
from ...widgets.controls import ActionButton, Row, TextInput, TranslatedLabel
from ...widgets.drawing import Drawing, set_border_titles
from ...widgets.scene import Scene
from ..form import FORM_UNSAVED, Form
from ..page import Bindings

_ABOUT = message(
    "Up and Down choose a building. Type the name that your board prints, and a key for it. "
    "Leave a box empty for the default."
)


def _our_name(building: str, words: Words) -> str:
    return components().buildings[building].name[words.language]


class BuildingPlan(Drawing[OwnBox]):
    """In the two columns that the abbey will have."""

    def lines(self, value: OwnBox, width: int, height: int) -> list[Content]:
        words, clashing = value.words, value.clashing
        picks = {building: building for building in words.buildings}
        scene = Scene(State(), State(), words, Settings(), picks=picks, pointed_at=value.chosen)

        def draw(building: str, across: int, tall: int) -> list[Content]:
            key, name = clip(words.building_keys[building], 2), words.building(building)
            mark = (f"{key}✗", f"reverse {ERROR}") if building in clashing else (f"{key} ", KEY)
            ours = _our_name(building, words) * (building in words.building_names)
            return in_the_middle(
                [line(scene.pointer(building), mark, " ", (name, "bold"), (f"  {ours}", MUTED))],
                tall,
            )

        return grid(words.buildings, draw, scene, 2, width, height)


class OwnBoxScreen(Form):
    HEADING = message("Match the buildings to your board")
    RULES = ("buildings",)
    AUTO_FOCUS = "#name"
    BINDINGS: ClassVar[Bindings] = [
        Binding("pageup", "shift(-1)", message("Move up"), key_display="pgup"),
        Binding("pagedown", "shift(1)", message("Move down"), key_display="pgdn"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.box = OwnBox(self.companion)

    def body(self) -> ComposeResult:
        with Vertical(classes="column"):
            yield TranslatedLabel(_ABOUT, "muted")
            yield BuildingPlan(classes="framed repeats")
            with Row():
                yield TranslatedLabel(message("Building"), "tracked")
                yield TextInput(lambda words: _our_name(self.box.chosen, words), id="name")
                yield TranslatedLabel(message("Key"), "short label")
                yield TextInput(lambda _: building_keys({})[self.box.chosen], id="key")
                yield ActionButton(message("Move up"), "shift(-1)", classes="repeats")
                yield ActionButton(message("Move down"), "shift(1)", classes="repeats")
            with Row(classes="buttons"):
                yield ActionButton(message("Save"), "save", id="save", classes="main")
                yield ActionButton(message("Restore the defaults"), "reset")
                yield ActionButton(message("Cancel"), "back")

    def show(self) -> None:
        box, plan = self.box, self.query_one(BuildingPlan)
        self.query_one("#name", TextInput).set_text(box.names.get(box.chosen, ""))
        self.query_one("#key", TextInput).set_text(box.keys.get(box.chosen, ""))
        set_border_titles(plan, self.words.say("The abbey"))
        plan.show(box)

    def on_input_changed(self, event: Input.Changed | None = None) -> None:
        if event and event.input.id == "name":
            self.box.names[self.box.chosen] = event.value
        elif event:  # A new letter takes the place of the old one.
            self.box.keys[self.box.chosen] = event.value[: event.input.cursor_position][-1:]

    def submitted(self, box: str) -> None:
        if self.box.chosen == self.box.order[-1]:
            self.go_to_control("save")
        else:
            self.box.choose_next(1)

    def loss(self) -> str:
        return FORM_UNSAVED * self.box.has_changed

    def action_move(self, across: int, down: int) -> None:
        is_at_the_end = down > 0 and self.box.chosen == self.box.order[-1]
        if down and isinstance(self.focused, TextInput) and not is_at_the_end:
            self.box.choose_next(down)
        else:
            super().action_move(across, down)

    def action_pick(self, buildings: tuple[str]) -> None:
        (self.box.chosen,) = buildings
        self.go_to_control("name")

    def action_shift(self, step: int) -> None:
        self.box.move_chosen(step)

    def action_reset(self) -> None:
        self.box.reset()

    def action_save(self) -> None:
        with self.showing_errors():
            self.box.save()
            self.close()
