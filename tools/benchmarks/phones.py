"""A confirming tap to its arrival on the last of 20 phones, with the real app on a pty."""

import asyncio
import random
import re
import time
from statistics import median

from tools.driving.games import random_game
from tools.driving.phone import Phone
from tools.driving.terminal import Terminal

from .setting import percentile_95, play

PHONES = 20
SAMPLES = 100
# Every phone here has one address, so they share one allowance of requests.
SECONDS_BETWEEN_TAPS = 0.04


async def last_tap(phone, rng):
    """Walks the phone's task at random. Short cards make the last three days last."""
    task, picks = phone.me["tasks"][0], []
    step = task["first"]
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_TAPS)
        if step["confirm"]:
            return {"task": task["id"], "picks": [*picks, step["confirm"]["value"]]}
        options = step["asked"][-1]["options"]
        quick = [o for o in options if o["id"] not in ("william", "2", "3", "4", "5")]
        picks.append(rng.choice(quick or options)["value"])
        step = (await phone.post("step", task=task["id"], picks=picks)).body["step"]


async def time_entry(phones, rng):
    """Milliseconds. Of a secret reveal, only the last answer makes an entry."""
    movers = [phone for phone in phones if phone.me and phone.due]
    revision = phones[0].view["revision"] + 1
    is_secret = all(mover.due == ["reveal"] for mover in movers)
    for mover in movers if is_secret else [min(movers, key=lambda m: m.due[0] != "refill")]:
        tap = await last_tap(mover, rng)
        start = time.perf_counter()
        assert (await mover.post("step", **tap)).body == {"done": True}
    for phone in phones:
        await phone.reach(revision)
    return (max(phone.arrivals[revision] for phone in phones) - start) * 1000


async def measure(app, address):
    async def drain():
        while True:
            app.settle(0)
            await asyncio.sleep(0.005)

    draining, rng, samples = asyncio.create_task(drain()), random.Random(1), []
    phones = [Phone(address, ("en", "zh-TW")[i % 2]) for i in range(PHONES)]
    try:
        for phone, seat in zip(phones, "ABCD".ljust(PHONES), strict=True):
            await (phone.sit(seat) if seat.strip() else phone.listen())
        while len(samples) < SAMPLES and phones[0].due != ["verdict"]:
            samples.append(await time_entry(phones, rng))
    finally:
        draining.cancel()
        for phone in phones:
            await phone.aclose()
    return samples


def main():
    steps = [step for step in random_game(2) if step.before.day < 4]
    with Terminal([*play(steps), "--share", "--host", "127.0.0.1", "--port", "0"]) as app:
        app.wait_for("http://127.0.0.1")
        app.settle(1)
        address = re.search(r"http://127\.0\.0\.1:\d+/\w+/", app.screen)[0]
        # The laptop shows the game, so it repaints the board at every entry.
        app.send("\x1b")
        app.settle(0.5)
        assert address not in app.screen
        samples = asyncio.run(measure(app, address))
    print(
        f"{len(samples)} taps to {PHONES} phones: median {median(samples):.1f} ms, "
        f"95th percentile {percentile_95(samples):.1f} ms, slowest {max(samples):.1f} ms "
        "(target: 100 ms at the 95th percentile)"
    )
