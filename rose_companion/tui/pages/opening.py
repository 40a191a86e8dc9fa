"""The page that a record or a new game opens in."""

from collections.abc import Sequence

from ...engine.entries import Entry
from ...prompt.matters import PLAYERS_SEATED
from ...storage.folders import games_folder, unused_path
from ...storage.saved_game import SavedGame, new_game
from ..kit.page import Host
from .game import GamePage


def page_for(host: Host, table: SavedGame) -> GamePage:
    if table.document.fact("practice") is None:
        return GamePage(host, table)
    from .practice import practice_page

    return practice_page(host, table)


def begin_game(host: Host, entries: Sequence[Entry]) -> None:
    game = GamePage(host, new_game(unused_path(games_folder()), entries))
    game.prompt.dismissed.add(PLAYERS_SEATED)
    game.prompt.refresh()

    def start() -> None:
        host.open(game)
        game.tick()

    host.go_home(then=start)
