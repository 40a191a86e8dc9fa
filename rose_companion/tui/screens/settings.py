"""The table's preferences, and its own names for the buildings."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from ...content.components import components
from ...engine.pieces import BUILDINGS
from ...text.words import OWN_NAMES, Words, message
from ..doors import Door
from ..paint.cells import KEY, Piece, line
from ..themes import THEME_NAMES
from ..widgets.controls import Push, Remark, Row, TextBox, Tick
from .form import Form
from .menus import SWITCHES
from .page import Dialog
from .picker import Picker


class SettingsDialog(Dialog):
    HEADING = message("Settings")

    def body(self) -> ComposeResult:
        language, theme = message("Language"), message("Theme")
        with Row():
            yield Remark(language, "label")
            yield Picker(language, [*OWN_NAMES], lambda v, _: OWN_NAMES[v], id="language")
        with Row():
            yield Remark(theme, "label")
            yield Picker(theme, [*THEME_NAMES], lambda v, w: w.say(THEME_NAMES[v]), id="theme")
        with Vertical(classes="apart"):
            for name, label in SWITCHES.items():
                yield Tick(label, getattr(self.companion.settings, name), name)
        with Row(classes="buttons"):
            yield Push(message("Rename the buildings"), "buildings")
            yield Push(message("Merge two spellings of a name"), "aliases")
            yield Push(message("Back"), "close")

    def show(self) -> None:
        settings = self.companion.settings
        self.query_one("#language", Picker).value = self.words.language
        self.query_one("#theme", Picker).value = settings.theme
        with self.prevent(Tick.Changed):
            for name in SWITCHES:
                self.query_one(f"#{name}", Tick).value = getattr(settings, name)

    def on_picker_picked(self, event: Picker.Picked) -> None:
        self.companion.change_settings(**{str(event.picker.id): event.picker.value})

    def on_checkbox_changed(self, event: Tick.Changed) -> None:
        self.companion.change_settings(**{str(event.checkbox.id): event.value})

    def action_buildings(self) -> None:
        self.host.enter(Door.BUILDING_NAMES)

    def action_aliases(self) -> None:
        self.host.enter(Door.ALIASES)


class BuildingNamesDialog(Dialog, Form):
    HEADING = message("Rename the buildings")

    def body(self) -> ComposeResult:
        def ours(building: str, words: Words) -> str:
            return components().buildings[building].name[words.language]

        def label(building: str, words: Words) -> Piece:
            return line((f"{components().buildings[building].key} ", KEY), ours(building, words))

        self.saved_texts = own = self.companion.settings.buildings
        yield Remark(
            message("Type the names that your board prints. An empty box keeps ours. Keys stay."),
            "muted",
        )
        with Horizontal(classes="apart"):
            for half in (BUILDINGS[:7], BUILDINGS[7:]):
                with Vertical(classes="half"):
                    for building in half:
                        with Row():
                            yield Remark(partial(label, building), "label")
                            yield TextBox(partial(ours, building), own.get(building, ""), building)
        with Row(classes="buttons"):
            yield Push(message("Save"), "save", classes="main")
            yield Push(message("Cancel"), "back")

    def action_save(self) -> None:
        with self.complaining():
            self.companion.rename_buildings(self.texts)
            self.close()
