"""The table's preferences, and its own names for the buildings."""

from functools import partial

from ...content.components import components
from ...engine.pieces import BUILDINGS
from ...storage.settings import LONGEST_BUILDING_NAME
from ...text.words import OWN_NAMES, Words, message
from ..kit.doors import Door
from ..kit.form import Form
from ..kit.lines import Line, Span, beside, cell, paragraph
from ..kit.page import Host, Shortcut

_SWITCHES = {
    "both_languages": message("Show the event and the last move in both languages"),
    "show_tonight": message("Show what each monk would earn if the day ended now"),
    "coach": message("Coach: explain each rule the first time that it comes up"),
    "ascii": message("ASCII look, for terminals that draw symbols badly"),
}


class SettingsPage(Form):
    TITLE = message("Settings")

    def body(self, width: int, height: int) -> list[Line]:
        say, host = self.words.say, self.host
        language = [Span(OWN_NAMES[self.words.language])]
        choice = self.choice(
            "language", language, lambda step: self.companion.switch_language(), 16
        )
        lines = [[], [Span("  "), *cell(say("Language"), 10), *choice], []]
        for name, label in _SWITCHES.items():
            is_on = getattr(self.companion.settings, name)
            toggle = partial(self.companion.change_settings, **{name: not is_on})
            lines.append(self.checkbox(name, say(label), is_on, toggle))
        rename = self.button(
            "buildings", say("Rename the buildings"), lambda: host.open(BuildingNamesPage(host))
        )
        merge = self.button(
            "aliases", say("Merge two spellings of a name"), partial(host.enter, Door.ALIASES)
        )
        return [*lines, [], rename, merge, [], self.button("back", say("Back"), self.close)]


class BuildingNamesPage(Form):
    TITLE = message("Rename the buildings")

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.texts, self.saved_texts = (
            dict(self.companion.settings.buildings),
            self.companion.settings.buildings,
        )

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("escape", self.words.say("Cancel"), self.back), self.language_shortcut()]

    def body(self, width: int, height: int) -> list[Line]:
        say, plain = self.words.say, Words(self.words.language)
        advice = say("Type the names that your board prints. An empty box keeps ours. Keys stay.")
        rows = [
            [
                Span(f"{components().buildings[building].key} ", "key"),
                *cell(plain.building(building), 12),
                *self.textbox(building, LONGEST_BUILDING_NAME + 1),
            ]
            for building in BUILDINGS
        ]
        if width >= 76:
            rows = beside(rows[:7], rows[7:], width // 2)
        save = self.button("save", say("Save"), self._save)
        return [[], *paragraph(advice, width, "dim"), [], *rows, [], save]

    def _save(self) -> None:
        with self.complaining():
            self.companion.rename_buildings(self.texts)
            self.close()
