"""Brings back what was half entered when the app was last ended, and says what is missing."""

from collections.abc import Collection

from ..storage.draft import Draft, load_draft, store_draft
from ..storage.saved_game import SavedGame
from ..text.words import Words


class Drafts:
    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._revision = saved.revision
        self._found = load_draft(saved.file.path, saved.document)
        self._stored = (self._found, saved.file.path, saved.revision)

    @property
    def found(self) -> Draft:
        """What the last run left, for as long as the game stands where it stood."""
        return self._found if self._revision == self._saved.revision else Draft()

    def keep(self, text: str, sealed: Collection[str]) -> None:
        """A player whose secret answer was lost stays listed until the game moves on."""
        seats = sorted({*sealed, *self.found.sealed})
        self._store(Draft(text, tuple(seats)))

    def discard(self) -> None:
        self._store(Draft())

    def news(self, text: str, sealed: Collection[str], words: Words) -> str:
        """`text` is the prompt's line now, and `sealed` the seats whose answers are in now."""
        sentences = []
        if text and text == self.found.text:
            sentences.append(
                words.say("This is what you had entered when the app closed. It is not saved yet.")
            )
        names = words.names(self._saved.document.state)
        missing = [
            names[seat] for seat in names if seat in self.found.sealed and seat not in sealed
        ]
        if missing:
            sentences.append(
                words.say(
                    "Secret answers are never stored, so {players} must answer again.",
                    players=words.all_of(missing),
                )
            )
        return words.sentences(sentences)

    def _store(self, draft: Draft) -> None:
        saved = self._saved
        to_store = (draft, saved.file.path, saved.revision)
        if to_store != self._stored:
            store_draft(saved.file.path, saved.document, draft)
            self._stored = to_store
