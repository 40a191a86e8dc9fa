"""A shared game: the real app on a terminal, and phones that are pages of a real browser."""

import contextlib
import re
import sys
import threading
import time

from playwright.sync_api import Error, expect

from tests.support.terminal import ESCAPES, Terminal

PATIENCE_SECONDS = 20
expect.set_options(timeout=PATIENCE_SECONDS * 1000)

_BOARD = """() => {
  const each = (selector, key, read) => Object.fromEntries(
    [...document.querySelectorAll(`#board ${selector}`)].map((n) => [n.dataset[key], read(n)]));
  const number = (selector) => (row) => Number(row.querySelector(selector).textContent);
  const homes = [...document.querySelectorAll("#board .buildings .robe")].map(
    (robe) => [robe.dataset.colour, robe.closest("li").dataset.building]);
  return {
    suspicion: each("[data-monk]", "monk", number(".suspicion b")),
    clues: each("[data-monk]", "monk", number(".clues b")),
    held: each("[data-seat]", "seat", number(".held")),
    cards: each("[data-seat]", "seat", number(".cards")),
    revealed: each("[data-seat]", "seat",
      (row) => [...row.querySelectorAll(".robe")].map((robe) => robe.dataset.colour)),
    tiles: each("[data-building]", "building", (place) => [...place.querySelectorAll(".tile")].map(
      (tile) => tile.dataset.colour + tile.textContent.match(/\\d/)[0]).sort()),
    figures: Object.fromEntries(homes),
    hour: document.querySelectorAll("#dial .past").length,
  };
}"""
_MISFITS = """() => {
  const controls = [...document.querySelectorAll("button, input, select, textarea")];
  const small = controls.filter((control) => {
    const { width, height } = control.getBoundingClientRect();
    return width > 0 && Math.min(width, height) < 44;
  });
  const isWide = document.documentElement.scrollWidth > 360;
  return [...small.map((control) => control.outerHTML), ...(isWide ? ["sideways scroll"] : [])];
}"""


def eventually(read, wanted):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (found := read()) != wanted and time.monotonic() < deadline:
        time.sleep(0.01)
    assert found == wanted, f"wanted {wanted}, found:\n{found}"


class SharingLaptop:
    """Its output is read all the time, or a full terminal would stall the server."""

    def __init__(self, terminal):
        self.terminal = terminal
        self.is_open = True
        terminal.wait_for("Stop sharing")
        terminal.settle()
        printed = ESCAPES.sub(b" ", terminal.output).decode()
        self.address = re.search(r"http://127\.0\.0\.1:\d+/\w+/", printed)[0]

    def keep_reading(self):
        while self.is_open:
            self.terminal.read(0.05)

    @property
    def screen(self):
        return self.terminal.screen

    def sees(self, pattern):
        eventually(lambda: pattern if re.search(pattern, shown := self.screen) else shown, pattern)

    def send(self, keys):
        self.terminal.send(keys)

    def enter(self, line):
        self.send(f"\x1b[200~{line}\n\x1b[201~")


@contextlib.contextmanager
def sharing(path):
    command = [sys.executable, "-m", "rose_companion", "--lang", "en", "play", path]
    with Terminal([*command, "--share", "--host", "127.0.0.1", "--port", "0"]) as terminal:
        laptop = SharingLaptop(terminal)
        reader = threading.Thread(target=laptop.keep_reading)
        reader.start()
        try:
            laptop.send("\x1b")
            laptop.sees("phones: 0")
            yield laptop
        finally:
            laptop.is_open = False
            reader.join()


class Phone:
    def __init__(self, browser, address, locale):
        self.context = browser.new_context(
            viewport={"width": 360, "height": 720},
            locale=locale,
            is_mobile=True,
            has_touch=True,
        )
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.page.goto(address)

    def __call__(self, selector):
        return self.page.locator(selector)

    def sit(self, seat):
        self(f"#seats [data-seat={seat}]").click()
        expect(self("nav")).to_be_visible()
        return self

    def open(self, tab):
        self(f"[data-tab={tab}]").click()

    def pick(self, answer):
        self._tap(f'[data-id="{answer}"]')

    def confirm(self):
        self._tap("[data-kind=confirm]")

    def _tap(self, option):
        try:
            # A disabled button belongs to the last question, and may be reused for another answer.
            self(f"#play .option{option}:enabled").click()
        except Error as error:
            raise AssertionError(f"no {option} in:\n{self('body').inner_text()}") from error

    @property
    def board(self):
        return self.page.evaluate(_BOARD)

    @property
    def misfits(self):
        """Controls too small for a thumb, and any sideways scroll."""
        return self.page.evaluate(_MISFITS)
