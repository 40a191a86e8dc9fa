"""The page that a record opens in."""

from ...table.table import Table
from ..kit.page import Host, Page
from .game import GamePage


def page_for(host: Host, table: Table) -> Page:
    if table.document.fact("practice") is None:
        return GamePage(host, table)
    from .practice import practice_page

    return practice_page(host, table)
