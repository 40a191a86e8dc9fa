"""The table's preferences."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.widgets import Checkbox

from ...prompt.routes import Route
from ...text.languages import LANGUAGE_NAMES
from ...text.words import Words, message
from ..themes import THEME_NAMES
from ..widgets.controls import ActionButton, Row, TranslatedCheckbox, TranslatedLabel
from .menus import SWITCHES
from .page import Dialog
from .picker import Picker


class SettingsDialog(Dialog):
    """Each control has the name of its setting as its id."""

    HEADING = message("Settings")

    def body(self) -> ComposeResult:
        language = message("Language")
        theme = message("Theme")
        with Vertical(classes="spaced"):
            with Row():
                yield TranslatedLabel(language, "label")
                yield Picker(language, list(LANGUAGE_NAMES), _language_label, id="language")
            with Row():
                yield TranslatedLabel(theme, "label")
                yield Picker(theme, list(THEME_NAMES), _theme_label, id="theme")
        with Vertical(classes="apart"):
            for setting, label in SWITCHES.items():
                yield TranslatedCheckbox(label, getattr(self.companion.settings, setting), setting)
        with Row(classes="buttons"):
            yield ActionButton(message("Match the buildings"), "buildings")
            yield ActionButton(message("Merge two spellings of a name"), "aliases")
            yield ActionButton(message("Back"), "close")

    def show(self) -> None:
        settings = self.companion.settings
        self.query_one("#language", Picker).value = self.words.language
        self.query_one("#theme", Picker).value = settings.theme
        with self.prevent(Checkbox.Changed):
            for setting in SWITCHES:
                self.query_one(f"#{setting}", Checkbox).value = getattr(settings, setting)

    @on(Picker.Picked)
    def _save_choice(self, event: Picker.Picked) -> None:
        setting = str(event.picker.id)
        self.companion.change_settings(**{setting: event.value})

    @on(Checkbox.Changed)
    def _save_switch(self, event: Checkbox.Changed) -> None:
        setting = str(event.checkbox.id)
        self.companion.change_settings(**{setting: event.value})

    def action_buildings(self) -> None:
        self.host.go(Route.OWN_BOX)

    def action_aliases(self) -> None:
        self.host.go(Route.ALIASES)


def _language_label(language: str, words: Words) -> str:
    return LANGUAGE_NAMES[language]


def _theme_label(theme: str, words: Words) -> str:
    return words.say(THEME_NAMES[theme])
