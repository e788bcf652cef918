"""The channel layer of a site that is one process."""

import time

from channels.layers import InMemoryChannelLayer

CLEAN_EVERY_S = 10


class LocalChannelLayer(InMemoryChannelLayer):
    """Channels' own layer visits every socket on each send and receive, to drop what expired."""

    _clean_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._clean_at:
            self._clean_at = time.monotonic() + CLEAN_EVERY_S
            super()._clean_expired()  # type: ignore[misc]
