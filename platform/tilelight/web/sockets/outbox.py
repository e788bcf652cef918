"""What waits to be sent on one socket, so that a slow reader holds up nobody else."""

import asyncio
from collections import deque
from contextlib import suppress

from channels.generic.websocket import AsyncWebsocketConsumer

TOO_SLOW = 4408
MOST_WAITING_CHARACTERS = 1_000_000


class Outbox:
    def __init__(self, socket: AsyncWebsocketConsumer) -> None:
        self._socket = socket
        self._waiting: deque[str] = deque()
        self._size = 0
        self._latest: str | None = None
        self._writer: asyncio.Task[None] | None = None
        self._is_cut = False

    def put(self, text: str) -> None:
        """Send in order. A socket that falls too far behind is closed, and its page refetches."""
        if self._is_cut:
            return
        if self._size > MOST_WAITING_CHARACTERS:
            self.stop()
            self._writer = asyncio.create_task(self._socket.close(TOO_SLOW))
            return
        self._waiting.append(text)
        self._size += len(text)
        self._start()

    def put_latest(self, text: str) -> None:
        """Send unless a later one takes its place first."""
        if not self._is_cut:
            self._latest = text
            self._start()

    def stop(self) -> None:
        self._is_cut = True
        self._waiting.clear()
        if self._writer:
            self._writer.cancel()

    def _start(self) -> None:
        self._writer = self._writer or asyncio.create_task(self._write())

    async def _write(self) -> None:
        # The server raises these for a socket that has just closed.
        with suppress(OSError, RuntimeError):
            while self._waiting or self._latest:
                if self._waiting:
                    text = self._waiting.popleft()
                    self._size -= len(text)
                else:
                    text, self._latest = self._latest or "", None
                await self._socket.send(text)
            self._writer = None
