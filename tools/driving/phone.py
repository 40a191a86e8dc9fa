"""A phone without a browser, which speaks the page's protocol to a server on loopback."""

import asyncio
import contextlib
import itertools
import json
import time
from typing import Any, NamedTuple

import aiohttp

from rose_companion.session.phones.roster import new_token

PATIENCE_SECONDS = 20


class Reply(NamedTuple):
    status: int
    body: Any
    headers: Any

    def is_refusal(self, status):
        return self.status == status and set(self.body) == {"message"} and self.body["message"]


def options_of(step):
    """Return all that can be tapped in this step."""
    options = []
    for question in step["asked"]:
        options += question["options"]
    if step["confirm"]:
        options.append(step["confirm"])
    return options


def _option_named(name, step):
    for option in options_of(step):
        if name in (option["id"], option["label"], option["kind"]):
            return option
    raise AssertionError(f"{name!r} is not offered: {step}")


class Phone:
    def __init__(self, address, lang="en", token=None):
        self.address = address
        self.lang = lang
        self.token = new_token() if token is None else token
        self.monk = None
        self._taps = itertools.count()
        self.replies = []
        self.views = []
        self.lines = []
        # The clock's reading when each revision first came.
        self.arrivals = {}
        self._session = aiohttp.ClientSession()
        self._listener = None
        self._news = asyncio.Event()

    @property
    def view(self):
        return self.views[-1]

    @property
    def me(self):
        return self.view["me"]

    async def request(self, method, name, headers=None, query=None, **content):
        async with self._session.request(
            method,
            self.address + name,
            params={"lang": self.lang, **(query or {})},
            headers={"X-Seat": self.token, **(headers or {})},
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS),
            **content,
        ) as response:
            text = await response.text()
        is_json = text and response.content_type == "application/json"
        body = json.loads(text) if is_json else text
        headers = {key: value for key, value in response.headers.items() if key != "Date"}
        reply = Reply(response.status, body, headers)
        self.replies.append(reply)
        return reply

    async def get(self, name, **query):
        return await self.request("GET", name, query=query)

    async def post(self, name, **body):
        return await self.request("POST", name, json=body)

    async def sit(self, seat):
        reply = await self.post("sit", seat=seat)
        assert reply.status == 200
        return await self.listen()

    @property
    def due(self):
        """The kinds of task that the table is waiting for."""
        return [task["kind"] for task in self.me["tasks"] if task["is_due"]]

    async def listen(self):
        """Opens the stream afresh, as a reload does, and waits for its first view."""
        await self.hang_up()
        query = {"lang": self.lang, "seat": self.token}
        response = await self._session.get(self.address + "events", params=query)
        assert response.status == 200
        seen = len(self.views)
        self._listener = asyncio.create_task(self._read(response))
        await self.until(lambda _: len(self.views) > seen)
        return self

    async def _read(self, response):
        with contextlib.closing(response), contextlib.suppress(aiohttp.ClientError):
            async for line in response.content:
                self.lines.append(line)
                if line.startswith(b"data: {"):
                    self.views.append(json.loads(line.removeprefix(b"data: ")))
                    self.arrivals.setdefault(self.view["revision"], time.perf_counter())
                self._news.set()

    async def until(self, holds):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (self.views and holds(self.view)):
                self._news.clear()
                await self._news.wait()
        return self.view

    async def reach(self, revision):
        return await self.until(lambda view: view["revision"] >= revision)

    async def hear_out(self):
        """Waits for the server to end the stream."""
        await asyncio.wait_for(self._listener, PATIENCE_SECONDS)

    async def choose(self, *answers, task=None):
        """Tap all the answers but the last, and return the body of that last tap.

        Each answer is an option's id, label or kind. `task` is a task's kind, or the first is used.
        """
        chosen = next(each for each in self.me["tasks"] if task is None or each["kind"] == task)
        body = {"task": chosen["id"], "picks": [], "monk": self.monk}
        step = chosen["first"]
        for answer in answers:
            if body["picks"]:
                reply = await self.post("step", **body)
                step = reply.body["step"]
            body["picks"].append(_option_named(answer, step)["value"])
        return {**body, "id": f"tap {next(self._taps)}"}

    async def tap(self, *answers, task=None):
        return await self.post("step", **await self.choose(*answers, task=task))

    async def enter(self, *answers, task=None):
        body = await self.choose(*answers, "confirm", task=task)
        reply = await self.post("step", **body)
        assert reply.body == {"done": True}
        if not self._listener.done():
            await self.until(lambda view: body["id"] in view["me"]["receipts"])

    async def hang_up(self):
        if self._listener:
            self._listener.cancel()
            await asyncio.wait([self._listener])

    async def aclose(self):
        await self.hang_up()
        await self._session.close()
