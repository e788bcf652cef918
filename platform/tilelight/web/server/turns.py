"""Runs requests on threads, few at a time.

Python runs one thread at a time, and busy threads spend much of it handing over to each other. So
a thread that has a turn works through the waiting requests, and the event loop sends their replies
in batches. With no request waiting, a reply is sent at once.
"""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from typing import Any, TypeVar

from django.db import connection

Result = TypeVar("Result")

# How often replies are sent and turns are checked, while there are requests.
CHECK_S = 0.008
# A request loses its turn after this long for each that may run at once. It goes on, and another
# thread starts.
TURN_S = 0.016
# Shares of the time that the process is busy. Below the first, as when requests wait for S3 or a
# distant database, more run at once. Above the second, fewer do again.
IDLE_BELOW, BUSY_ABOVE = 0.5, 0.8


class Turns:
    def __init__(self, *, threads: int, at_once: int) -> None:
        self._pool = ThreadPoolExecutor(threads, thread_name_prefix="http")
        self._threads, self._at_once = threads, at_once
        self._lock = threading.Lock()
        self._waiting: deque[tuple[Callable[[], Any], asyncio.Future[Any]]] = deque()
        self._finished: deque[tuple[asyncio.Future[Any], Callable[[], None]]] = deque()
        self._working, self._most_turns = 0, at_once
        # For each turn, when its present request began.
        self._turns: dict[object, float] = {}
        self._checking_loop: asyncio.AbstractEventLoop | None = None

    def run(self, job: Callable[[], Result]) -> asyncio.Future[Result]:
        """A job that is cancelled before it starts never runs."""
        loop = asyncio.get_running_loop()
        future = loop.create_future()
        self._waiting.append((job, future))
        self._start_threads(loop)
        return future

    def _start_threads(self, loop: asyncio.AbstractEventLoop) -> None:
        with self._lock:
            free = min(self._most_turns - len(self._turns), self._threads - self._working)
            for _ in range(min(free, len(self._waiting))):
                turn = object()
                self._turns[turn] = time.monotonic()
                self._working += 1
                self._pool.submit(self._work, turn, loop)
        if self._turns and self._checking_loop is not loop:
            self._checking_loop = loop
            loop.call_later(CHECK_S, self._check, loop, time.monotonic(), time.process_time())

    def _work(self, turn: object, loop: asyncio.AbstractEventLoop) -> None:
        try:
            with getattr(connection, "kept_between_requests", nullcontext)():
                while entry := self._take_next(turn):
                    self._run_one(*entry)
        finally:
            loop.call_soon_threadsafe(self._catch_up, loop)

    def _run_one(self, job: Callable[[], Any], future: asyncio.Future[Any]) -> None:
        if future.cancelled():
            return
        try:
            settle = partial(future.set_result, job())
        except BaseException as error:
            settle = partial(future.set_exception, error)
        self._finished.append((future, settle))

    def _take_next(self, turn: object) -> tuple[Callable[[], Any], asyncio.Future[Any]] | None:
        """None ends the thread's work."""
        with self._lock:
            if self._waiting and turn in self._turns and len(self._turns) <= self._most_turns:
                self._turns[turn] = time.monotonic()
                return self._waiting.popleft()
            self._turns.pop(turn, None)
            self._working -= 1
            return None

    def _catch_up(self, loop: asyncio.AbstractEventLoop) -> None:
        while self._finished:
            future, settle = self._finished.popleft()
            if not future.cancelled():
                settle()
        self._start_threads(loop)

    def _check(self, loop: asyncio.AbstractEventLoop, since: float, cpu_before: float) -> None:
        now = time.monotonic()
        busy = (time.process_time() - cpu_before) / (now - since)
        if busy < IDLE_BELOW and self._waiting:
            self._most_turns = min(2 * self._most_turns, self._threads)
        elif busy > BUSY_ABOVE or not self._turns:
            self._most_turns = max(self._most_turns - 1, self._at_once)
        with self._lock:
            oldest = now - TURN_S * self._at_once
            self._turns = {turn: began for turn, began in self._turns.items() if began > oldest}
        self._checking_loop = None
        self._catch_up(loop)
