"""A shared game on loopback, for phones without a browser to join."""

import asyncio
import contextlib

from yarl import URL

from rose_companion.session.companion import Companion
from rose_companion.session.library.opening import open_game
from rose_companion.session.phones.roster import new_token
from rose_companion.session.phones.sharing import Sharing
from rose_companion.web.http_host.server import start_server
from tools.driving.phone import PATIENCE_SECONDS, Phone


def sharing_of(game):
    """With no server, and nothing on the disk."""
    game.share_with(game.sharing or Sharing(game.companion, new_token()))
    return game.sharing


class Room:
    """A shared table, and the clients that are closed along with it."""

    def __init__(self, game, server, closing):
        self.game, self.sharing, self.server, self.table = game, game.sharing, server, game.saved
        self.url = URL(server.address)
        self._closing = closing

    @property
    def state(self):
        return self.table.document.state

    @property
    def record(self):
        return self.table.file.path.read_text("utf-8")

    def phone(self, lang="en", token=None, address=None):
        phone = Phone(address or self.server.address, lang, token)
        self._closing.push_async_callback(phone.aclose)
        return phone

    async def seat(self, seats):
        return [await self.phone().sit(seat) for seat in seats]

    async def wire(self, text=""):
        """A bare connection, for what no proper client would send."""
        reader, writer = await asyncio.open_connection(self.url.host, self.url.port)
        self._closing.callback(writer.transport.abort)
        writer.write(text.encode())
        return reader, writer


@contextlib.asynccontextmanager
async def shared(path, lines):
    path.write_text("\n".join(lines) + "\n", "utf-8")
    sharing = sharing_of(game := open_game(Companion(), path))
    server = await start_server(sharing, "127.0.0.1", 0)
    async with contextlib.AsyncExitStack() as closing:
        closing.callback(sharing.close)
        closing.push_async_callback(server.stop)
        yield Room(game, server, closing)


async def eventually(holds):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not holds():
            await asyncio.sleep(0.005)
