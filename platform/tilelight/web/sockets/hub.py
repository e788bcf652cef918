"""One listener in each process for all of a room's sockets.

With a subscription for each socket, every push would be copied and decoded once for each player.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, ClassVar, Generic, Self, TypeVar

from channels.layers import get_channel_layer
from django.db import InterfaceError, OperationalError
from redis import RedisError

from tilelight.web.sockets.consumer import PlayerConsumer
from tilelight.web.sockets.outbox import Outbox

Socket = TypeVar("Socket", bound=PlayerConsumer)

logger = logging.getLogger(__name__)

REDIS_TIMEOUT_S = 2
RETRY_S = 1


class Hub(Generic[Socket]):
    """It lives while it has sockets. All of its methods run on the event loop."""

    _running: ClassVar[dict[str, "Hub[Any]"]] = {}

    def __init__(self, key: str) -> None:
        self.key = key
        self.sockets: dict[Socket, Outbox] = {}
        self._layer: Any = get_channel_layer()
        self._channel: str | None = None
        self._tasks: list[asyncio.Task[None]] = []
        self._is_due = asyncio.Event()

    @staticmethod
    def group_of(key: str, /) -> str:
        raise NotImplementedError

    def receive(self, push: dict[str, Any]) -> None:
        """A push to the hub's group."""
        raise NotImplementedError

    async def check(self) -> float:
        """Read the database for whatever a lost push left out. Returns the seconds to the next."""
        raise NotImplementedError

    def check_soon(self) -> None:
        self._is_due.set()

    @classmethod
    def join(cls, key: str, socket: Socket) -> Self:
        hub: Any = cls._running.get(cls.group_of(key))
        if hub is None:
            hub = cls._running[cls.group_of(key)] = cls(key)
            hub.repeat(hub._listen)
            hub.repeat(hub._check_and_wait)
        hub.sockets[socket] = Outbox(socket)
        joined: Self = hub
        return joined

    def leave(self, socket: Socket) -> None:
        self.sockets.pop(socket).stop()
        if not self.sockets:
            del self._running[self.group_of(self.key)]
            for task in self._tasks:
                task.cancel()

    def repeat(self, step: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Run a step again and again, until the last socket has left."""

        async def run() -> None:
            while True:
                try:
                    await step()
                except (InterfaceError, OperationalError, RedisError, OSError):
                    await asyncio.sleep(RETRY_S)
                except Exception:
                    logger.exception("The hub of %s failed", self.group_of(self.key))
                    await asyncio.sleep(RETRY_S)

        self._tasks.append(asyncio.create_task(run()))

    def send_to_all(self, text: str) -> None:
        for outbox in self.sockets.values():
            outbox.put(text)

    async def publish(self, push: dict[str, Any]) -> None:
        """To the hubs of every process, this one included. It may be lost."""
        with suppress(RedisError, OSError):
            async with asyncio.timeout(REDIS_TIMEOUT_S):
                await self._layer.group_send(self.group_of(self.key), push)

    async def _listen(self) -> None:
        group = self.group_of(self.key)
        self._channel = self._channel or await self._layer.new_channel()
        await self._layer.group_add(group, self._channel)
        self.check_soon()
        try:
            while True:
                self.receive(await self._layer.receive(self._channel))
        finally:
            with suppress(RedisError, OSError):
                await self._layer.group_discard(group, self._channel)

    async def _check_and_wait(self) -> None:
        self._is_due.clear()
        wait_s = await self.check()
        with suppress(TimeoutError):
            async with asyncio.timeout(wait_s):
                await self._is_due.wait()
