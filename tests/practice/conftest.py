import pytest

from tests.practice.games import use_quick_bots


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.rose"


@pytest.fixture
def quick_bots(monkeypatch):
    use_quick_bots(monkeypatch)
