import time
from contextlib import ExitStack, closing

import pytest

from tests.hosted import Hosted
from tests.page.browser import chromium
from tests.page.phone import Phone


@pytest.fixture(scope="package")
def browser():
    """Not for the session: while Playwright runs, no other test could start an event loop."""
    with chromium() as running:
        yield running


@pytest.fixture
def open_table(tmp_path):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(closing(Hosted(tmp_path, **options)))


@pytest.fixture
def open_phone(browser):
    """Closing one fails if its page had an error."""
    with ExitStack() as stack:
        yield lambda *size, **options: stack.enter_context(closing(Phone(browser, *size, **options)))


@pytest.fixture(scope="module")
def trial(browser, tmp_path_factory):
    """One phone at the first try, for the tests that need no match."""
    # It polls for many minutes, which on a held clock would be too many requests in one second.
    hosted = Hosted(tmp_path_factory.mktemp("trial"), limits_clock=time.monotonic)
    with closing(hosted), closing(Phone(browser)) as phone:
        yield phone.open_first_try(hosted)
