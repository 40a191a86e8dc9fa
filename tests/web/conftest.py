import contextlib

import pytest

from tests.support.browser import browser  # noqa: F401
from tests.web.phones import Table


@pytest.fixture
def table(browser, tmp_path):  # noqa: F811
    with contextlib.ExitStack() as closing:
        yield (opened := Table(browser, tmp_path / "night.rose", closing))
        assert [error for phone in opened.phones for error in phone.errors] == []
