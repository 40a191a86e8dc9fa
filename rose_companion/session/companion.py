"""What every session shares: the settings, the language, and one line to tell the player."""

import contextlib
from collections.abc import Callable
from typing import Any

from ..content.mix import Mix, assumed_mix
from ..storage.own_mix import BadMix, load_mix
from ..storage.settings import Settings, SettingsDamage, SettingsFile
from ..text.file_trouble import BAD_MIX, explain_save_error, explain_settings
from ..text.printable import printable
from ..text.words import Words, system_language


class Companion:
    def __init__(self, language: str | None = None) -> None:
        self._file = SettingsFile()
        self._shorten: Callable[[str], str] = str
        self._speak(language or self.settings.language or system_language())
        # The front end shows it until the player's next act.
        self.notice = ""
        # Called when something has changed by itself: a search went on, or a phone acted.
        self.on_news: Callable[[], object] = lambda: None

    @property
    def settings(self) -> Settings:
        return self._file.now

    def _speak(self, language: str) -> None:
        self.words = Words.of(language, self.settings, self._shorten)

    def shorten_names(self, shorten: Callable[[str], str]) -> None:
        """To what a front end has room for in a sentence."""
        self._shorten = shorten
        self._speak(self.words.language)

    def tell(self, sentence: str) -> None:
        self.notice = self.words.sentences([self.notice, sentence])

    def settings_trouble(self, mend: bool = False) -> str:
        """With `mend`, a damaged file is set aside, so that it is reported only once."""
        if mend and isinstance(self._file.trouble, SettingsDamage):
            with contextlib.suppress(OSError):
                self._file.change()
        trouble = self._file.trouble
        return explain_settings(trouble, self._file.path, self.words) if trouble else ""

    def tick(self) -> None:
        if self._file.retry():
            self.notice = ""
            self._speak(self.settings.language or self.words.language)

    def change_settings(self, **changes: Any) -> None:
        failure = None
        try:
            self._file.change(**changes)
        except OSError as error:
            failure = error
        if changes.keys() & {"language", "buildings", "building_keys", "building_order"}:
            self._speak(changes.get("language", self.words.language))
        if failure and failure is self._file.trouble:
            self.notice = self.settings_trouble()
        elif failure:
            cause = explain_save_error(failure, self.words)
            self.notice = self.words.say(
                "The settings cannot be saved, so they last only until you quit. {cause}",
                cause=cause,
            )

    def switch_language(self) -> None:
        self.change_settings(language=self.words.other.language)

    def mix(self) -> Mix:
        """An owner's damaged copy gives way to the assumed mix, with a notice."""
        try:
            return load_mix()
        except BadMix as error:
            self.notice = self.words.say(BAD_MIX, where=printable(error.where))
            return assumed_mix()
