"""How many of the saved games have been read. It is gone once all are."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Label, ProgressBar

from ...scorebook.archive import LoadedGames
from ...text.standings_text import describe_loading
from ...text.words import Words


class ReadingProgress(Horizontal):
    def compose(self) -> ComposeResult:
        yield Label(markup=False)
        yield ProgressBar(1, show_percentage=False, show_eta=False)

    def show(self, loaded: LoadedGames, words: Words) -> None:
        self.display = loaded.unread > 0
        if loaded.unread:
            read = len(loaded.games)
            self.query_one(Label).update(describe_loading(loaded, words))
            self.query_one(ProgressBar).update(total=read + loaded.unread, progress=read)
