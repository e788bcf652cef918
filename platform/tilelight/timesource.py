"""All code reads the current time here. Tests replace `source`."""

import time
from collections.abc import Callable
from datetime import UTC, datetime

DAY_MS = 86_400_000


def _system_ms() -> int:
    return time.time_ns() // 1_000_000


source: Callable[[], int] = _system_ms


def now_ms() -> int:
    return source()


def as_datetime(at_ms: int) -> datetime:
    return datetime.fromtimestamp(at_ms / 1000, UTC)
