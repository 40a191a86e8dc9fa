"""What a client may ask of the laptop. docs/phones.md states the same figures."""

import time

MOST_BODY_BYTES = 8 * 1024
MOST_STREAMS = 32
MOST_CONNECTIONS = 128
MOST_CONNECTIONS_AN_ADDRESS = 64
REQUESTS_A_SECOND = 40
REQUESTS_AT_ONCE = 200
MOST_PICKS = 40
LONGEST_TAP_ID = 64
# A client this slow to send a request, or to take a view, is dropped.
PATIENCE_SECONDS = 10.0
PING_SECONDS = 10.0
# A hidden page that has not asked for the view in this time counts as away.
POLL_SILENCE_SECONDS = 10.0
# Long enough for each hidden page to ask once more, and so to learn that sharing has ended.
FAREWELL_SECONDS = 3.5

_MOST_ADDRESSES = 1024


class RateLimit:
    """A bucket of requests for each address, which refills steadily."""

    def __init__(self) -> None:
        self._buckets: dict[str, tuple[float, float]] = {}

    def allows(self, address: str) -> bool:
        now = time.monotonic()
        left, then = self._buckets.pop(address, (REQUESTS_AT_ONCE, now))
        left = min(REQUESTS_AT_ONCE, left + (now - then) * REQUESTS_A_SECOND)
        self._buckets[address] = (left - 1 if left >= 1 else left), now
        if len(self._buckets) > _MOST_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]
        return left >= 1
