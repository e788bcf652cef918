"""A cap on the pixels that one process holds decoded at once, however many threads ask."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image

# glibc returns a freed block to the system only if it is over 32 MB. With Pillow's 16 MB blocks,
# every thread would keep the memory of the largest picture that it ever decoded.
Image.core.set_block_size(64 * 1024 * 1024)  # type: ignore[attr-defined]


class PixelBudget:
    """First come, first served. A picture larger than the whole budget is decoded alone."""

    def __init__(self, pixels: int) -> None:
        self._total = pixels
        self._free = pixels
        self._queue: deque[object] = deque()
        self._changed = threading.Condition()

    @contextmanager
    def hold(self, pixels: int) -> Iterator[None]:
        share = min(pixels, self._total)
        ticket = object()
        with self._changed:
            self._queue.append(ticket)
            try:
                self._changed.wait_for(lambda: self._queue[0] is ticket and self._free >= share)
                self._free -= share
            finally:
                self._queue.remove(ticket)
                self._changed.notify_all()
        try:
            yield
        finally:
            with self._changed:
                self._free += share
                self._changed.notify_all()


DECODING = PixelBudget(50_000_000)
