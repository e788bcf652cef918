"""How much a page may send on one socket."""

import time
from dataclasses import dataclass

# The server refuses a larger message before any consumer sees it.
MAX_MESSAGE_BYTES = 64 * 1024


@dataclass(frozen=True)
class Limits:
    """`burst` messages may arrive at once, and `per_second` on average."""

    message_bytes: int = 4096
    per_second: float = 2
    burst: int = 120

    def __post_init__(self) -> None:
        if self.message_bytes > MAX_MESSAGE_BYTES:
            raise ValueError(f"A socket's messages can have at most {MAX_MESSAGE_BYTES} bytes.")


class TokenBucket:
    """Counts one socket's messages against its rate."""

    __slots__ = ("_counted_at", "_limits", "_tokens")

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._tokens = float(limits.burst)
        self._counted_at = time.monotonic()

    def take(self) -> bool:
        """False if this message is over the rate."""
        now = time.monotonic()
        earned = (now - self._counted_at) * self._limits.per_second
        self._tokens = min(self._tokens + earned, self._limits.burst) - 1
        self._counted_at = now
        return self._tokens >= 0
