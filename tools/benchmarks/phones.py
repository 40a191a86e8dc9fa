"""A confirming tap to its arrival on the last of 20 phones, with the real app on a pty."""

import asyncio
import random
import re
import time
from statistics import median
from typing import Any

from tools.driving.games import random_game
from tools.driving.phone import Phone
from tools.driving.terminal import KEYS, Terminal

from .common import percentile_95, play_command, write_record

PHONES = 20
SEATS = "ABCD"
LANGUAGES = ("en", "zh-TW")
SAMPLES = 100
# Every phone here has one address, so they share one allowance of requests.
SECONDS_BETWEEN_TAPS = 0.04
# Without these answers, the last three days hold enough moves for all the samples.
TIME_CONSUMING = ("william", "2", "3", "4", "5")


async def answer_at_random(phone: Phone, rng: random.Random) -> dict[str, Any]:
    """Answer the questions of the phone's task, and return the tap that would confirm it."""
    task = phone.me["tasks"][0]
    step = task["first"]
    picks: list[str] = []
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_TAPS)
        if step["confirm"]:
            return {"task": task["id"], "picks": [*picks, step["confirm"]["value"]]}
        options = step["asked"][-1]["options"]
        quick = [option for option in options if option["id"] not in TIME_CONSUMING]
        picks.append(rng.choice(quick or options)["value"])
        reply = await phone.post("step", task=task["id"], picks=picks)
        step = reply.body["step"]


def next_to_answer(phones: list[Phone]) -> list[Phone]:
    """Return the phones whose answers make the next entry."""
    waited_for = [phone for phone in phones if phone.me and phone.due]
    if all(phone.due == ["reveal"] for phone in waited_for):
        return waited_for
    refilling = [phone for phone in waited_for if phone.due[0] == "refill"]
    return refilling[:1] or waited_for[:1]


async def entry_ms(phones: list[Phone], rng: random.Random) -> float:
    """Time the tap that makes the next entry. In a secret reveal, that is the last player's."""
    revision = phones[0].view["revision"] + 1
    for phone in next_to_answer(phones):
        tap = await answer_at_random(phone, rng)
        start = time.perf_counter()
        reply = await phone.post("step", **tap)
        assert reply.body == {"done": True}
    for phone in phones:
        await phone.reach(revision)
    last_arrival = max(phone.arrivals[revision] for phone in phones)
    return (last_arrival - start) * 1000


async def keep_reading(app: Terminal) -> None:
    """Read the app's output, since a full terminal would stall it."""
    while True:
        app.settle(0)
        await asyncio.sleep(0.005)


async def measure(app: Terminal, address: str) -> list[float]:
    reading = asyncio.create_task(keep_reading(app))
    rng = random.Random(1)
    phones = [Phone(address, LANGUAGES[number % 2]) for number in range(PHONES)]
    samples: list[float] = []
    try:
        for phone, seat in zip(phones, SEATS, strict=False):
            await phone.sit(seat)
        for onlooker in phones[len(SEATS) :]:
            await onlooker.listen()
        while len(samples) < SAMPLES and phones[0].due != ["verdict"]:
            samples.append(await entry_ms(phones, rng))
    finally:
        reading.cancel()
        for phone in phones:
            await phone.aclose()
    return samples


def main() -> None:
    three_days = [step for step in random_game(2) if step.before.day < 4]
    play = play_command(write_record(three_days))
    with Terminal([*play, "--share", "--host", "127.0.0.1", "--port", "0"]) as app:
        app.wait_for("http://127.0.0.1")
        app.settle(1)
        address = re.findall(r"http://127\.0\.0\.1:\d+/\w+/", app.screen)[0]
        # The laptop shows the game, so it repaints the board at every entry.
        app.send(KEYS["escape"])
        app.settle(0.5)
        assert address not in app.screen
        samples = asyncio.run(measure(app, address))
    print(
        f"{len(samples)} taps to {PHONES} phones: median {median(samples):.1f} ms, "
        f"95th percentile {percentile_95(samples):.1f} ms, slowest {max(samples):.1f} ms "
        "(target: 100 ms at the 95th percentile)"
    )
