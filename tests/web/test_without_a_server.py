"""The routes on plain values, with a host that is only a list: no socket and no event loop."""

import json
import subprocess
import sys

import pytest

from rose_companion.session.companion import Companion
from rose_companion.session.library.opening import open_game
from rose_companion.web.protocol import Event, Request
from rose_companion.web.routes import Routes
from tests.support.games import opening
from tests.support.phones import sharing_of
from tools.driving.phone import options_of


class Host:
    def __init__(self, path):
        self.path = path
        self.sharing = sharing_of(open_game(Companion(), path))
        self.routes = Routes(self.sharing)
        self.pushes = []

    def run_pushes(self):
        while self.pushes:
            self.pushes.pop(0)()


class Page:
    def __init__(self, host, seat=None, languages="en"):
        self.host = host
        self.token = seat.lower() * 16 if seat else ""
        self.languages = languages
        self.events = []
        if seat:
            self.post("sit", seat=seat)
        request = Request("GET", "events", seat_token=self.token, languages=languages)
        self.stream = host.routes.open_stream(request, self.events.append, host.pushes.append)
        host.run_pushes()

    @property
    def view(self):
        return json.loads(self.events[-1].data)

    def post(self, path, **body):
        request = Request("POST", path, {}, json.dumps(body), self.token, self.languages)
        response = self.host.routes.handle(request)
        self.host.run_pushes()
        assert response.status == 200, response
        return json.loads(response.body)

    def tap(self, *answers):
        """Each answer is an option's id, label or kind."""
        task = self.view["me"]["tasks"][0]
        reply = {"step": task["first"]}
        picks = []
        for answer in answers:
            options = options_of(reply["step"])
            option = next(o for o in options if answer in (o["id"], o["label"], o["kind"]))
            picks.append(option["value"])
            reply = self.post("step", task=task["id"], picks=picks, id=f"tap {picks[-1]}"[:64])
        return reply


@pytest.fixture
def host(tmp_path):
    path = tmp_path / "game.rose"
    path.write_text("\n".join([*opening(), "tiles pigsty blue 2 grey 3", ""]), "utf-8")
    return Host(path)


def test_a_phone_says_that_the_day_has_no_event(path):
    path.write_text("\n".join([*opening(None), ""]), "utf-8")
    ann = Page(Host(path), "A")
    ann.tap("No event", "confirm")
    assert "event none" in path.read_text("utf-8").splitlines()
    assert (ann.view["event"]["title"], ann.view["event"]["rule"]) == ("No event", "events")


def test_a_phone_shows_a_winner_with_no_scores_and_no_board(path):
    path.write_text("player A Ann\nplayer B Ben\nwinner B\n", "utf-8")
    view = Page(Host(path), "A").view
    rows = [(row["name"], row["place"], row["total"]) for row in view["result"]["rows"]]
    assert rows == [("Ben", 1, None), ("Ann", None, None)]
    assert not view["has_board"]


def test_a_move_is_played_and_every_page_is_pushed_its_own_view(host):
    ann = Page(host, "A")
    display = Page(host, languages="fr, zh-Hant")
    assert ann.tap("red", "pigsty", "3", "confirm") == {"done": True}
    assert "red pigsty 3" in host.path.read_text("utf-8").splitlines()
    assert (ann.view["hour"], ann.view["me"]["seat"]) == (3, "A")
    assert (display.view["hour"], display.view["me"]) == (3, None)
    assert display.view["language"] == "zh-TW"


def test_a_move_is_pushed_once_and_with_its_receipt(host):
    ann = Page(host, "A")
    ann.tap("red", "pigsty", "3", "confirm")
    assert [event.name for event in ann.events] == ["view", "view"]
    assert len(ann.view["me"]["receipts"]) == 1


def test_an_unchanged_view_is_not_sent_again(host):
    page = Page(host)
    host.sharing.publish()
    host.run_pushes()
    assert len(page.events) == 1


def test_a_change_to_one_seats_private_view_is_sent_to_nobody_else(host):
    ann = Page(host, "A")
    others = [Page(host, "B"), Page(host)]
    for page in (ann, *others):
        page.events.clear()
    host.sharing.roster.seated["A"].receipts.append("a private tap")
    host.sharing.publish()
    host.run_pushes()
    assert ann.view["me"]["receipts"] == ["a private tap"]
    assert [page.events for page in others] == [[], []]


def test_the_view_that_is_asked_for_is_the_one_that_is_pushed(host):
    ann = Page(host, "A")
    assert host.routes.handle(Request("GET", "view", seat_token=ann.token)) == (
        200,
        ann.events[-1].data,
    )


@pytest.mark.parametrize(
    ("refused", "status"),
    [
        (Request("GET", "nothing"), 404),
        (Request("GET", "rules/nothing"), 404),
        (Request("GET", "rules/turn/more"), 404),
        (Request("GET", "ledger/nobody"), 404),
        (Request("GET", "leave", seat_token="a" * 16), 404),
        (Request("PUT", "leave", body="{}", seat_token="a" * 16), 404),
        (Request("POST", "leave", body="{", seat_token="a" * 16), 400),
        (Request("POST", "leave", body="[]", seat_token="a" * 16), 400),
        (Request("POST", "leave", body=b"\xff", seat_token="a" * 16), 400),
        (Request("POST", "leave", body="{}", seat_token="b" * 16), 403),
        (Request("POST", "sit", body='{"seat": "A"}', seat_token="b" * 16), 409),
    ],
)
def test_a_refusal_is_returned_with_its_status_and_a_sentence(host, refused, status):
    Page(host, "A")
    response = host.routes.handle(refused)
    assert response.status == status
    assert json.loads(response.body)["message"].endswith(".")
    assert host.sharing.roster.with_phones == ["A"]


def test_a_closed_stream_is_sent_nothing_more(host):
    page = Page(host)
    host.sharing.sit("A", "a" * 16)
    page.stream.close()
    host.run_pushes()
    assert len(page.events) == 1


@pytest.mark.parametrize(("closed", "farewell"), [("sharing", "gone"), ("routes", "closed")])
def test_a_stream_ends_with_a_farewell_that_says_why(host, closed, farewell):
    page = Page(host)
    getattr(host, closed).close()
    host.run_pushes()
    assert page.events[1:] == [Event("farewell", farewell)]
    assert not page.stream.is_open


def test_the_routes_load_without_the_servers_or_the_terminals_libraries():
    script = (
        "import sys\n"
        "sys.modules.update(aiohttp=None, ifaddr=None, textual=None)\n"
        "import rose_companion.web.routes"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
