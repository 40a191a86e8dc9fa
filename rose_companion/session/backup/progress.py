"""How far a backup or a restore has got."""

from typing import NamedTuple

from ...text.words import Words


class BackupProgress(NamedTuple):
    # An untranslated sentence, with places for the two numbers.
    sentence: str
    done: int
    total: int

    def describe(self, words: Words) -> str:
        return words.say(self.sentence, done=self.done, total=self.total)
