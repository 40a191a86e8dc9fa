"""The table's preferences."""

from textual.app import ComposeResult
from textual.containers import Vertical

from ...prompt.routes import Route
from ...text.words import OWN_NAMES, message
from ..themes import THEME_NAMES
from ..widgets.controls import ActionButton, Row, TranslatedCheckbox, TranslatedLabel
from .menus import SWITCHES
from .page import Dialog
from .picker import Picker


class SettingsDialog(Dialog):
    HEADING = message("Settings")

    def body(self) -> ComposeResult:
        language, theme = message("Language"), message("Theme")
        with Vertical(classes="spaced"):
            with Row():
                yield TranslatedLabel(language, "label")
                yield Picker(language, [*OWN_NAMES], lambda v, _: OWN_NAMES[v], id="language")
            with Row():
                yield TranslatedLabel(theme, "label")
                yield Picker(theme, [*THEME_NAMES], lambda v, w: w.say(THEME_NAMES[v]), id="theme")
        with Vertical(classes="apart"):
            for name, label in SWITCHES.items():
                yield TranslatedCheckbox(label, getattr(self.companion.settings, name), name)
        with Row(classes="buttons"):
            yield ActionButton(message("Match the buildings"), "buildings")
            yield ActionButton(message("Merge two spellings of a name"), "aliases")
            yield ActionButton(message("Back"), "close")

    def show(self) -> None:
        settings = self.companion.settings
        self.query_one("#language", Picker).value = self.words.language
        self.query_one("#theme", Picker).value = settings.theme
        with self.prevent(TranslatedCheckbox.Changed):
            for name in SWITCHES:
                self.query_one(f"#{name}", TranslatedCheckbox).value = getattr(settings, name)

    def on_picker_picked(self, event: Picker.Picked) -> None:
        self.companion.change_settings(**{str(event.picker.id): event.picker.value})

    def on_checkbox_changed(self, event: TranslatedCheckbox.Changed) -> None:
        self.companion.change_settings(**{str(event.checkbox.id): event.value})

    def action_buildings(self) -> None:
        self.host.go(Route.OWN_BOX)

    def action_aliases(self) -> None:
        self.host.go(Route.ALIASES)
