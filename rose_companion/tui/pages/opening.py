"""The page that a record or a new game opens in."""

from collections.abc import Sequence

from ...engine.entries import Entry
from ...table.games import games_folder, unused_path
from ...table.table import Table, new_game
from ...view.topics import PLAYERS_SEATED
from ..kit.page import Host
from .game import GamePage


def page_for(host: Host, table: Table) -> GamePage:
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
