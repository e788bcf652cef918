"""A run's WebSocket: it tells the owner's pages of each change, and fails the level on time."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from channels.consumer import get_handler_name
from channels.db import DatabaseSyncToAsync
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.db import InterfaceError, OperationalError
from django.utils import translation
from redis import RedisError

from puzzle_runtime.tiles.attempts import read_attempt, run_group, settle_attempt
from puzzle_runtime.tiles.models import Run
from puzzle_runtime.tiles.snapshots import RunJson, snapshot
from tilelight import timesource
from tilelight.accounts.handshake import player_behind, request_of
from tilelight.errors import NotFound, Unauthenticated

Result = TypeVar("Result")

logger = logging.getLogger(__name__)

SIGNED_OUT = 4401
RUN_IS_GONE = 4404
TOO_TALKATIVE = 1008
MESSAGES_A_MINUTE = 120
# How often a socket reads its run while it cannot count on pushes, or on the database.
POLL_MS = 3000
# Nothing announces a revoked token, a deleted run or a lost push, so a socket looks for itself.
RECHECK_MS = 60_000

# By default every socket's queries would queue on one thread. These fit in the database pool.
_threads = ThreadPoolExecutor(4, thread_name_prefix="socket")


async def _on_a_thread(read: Callable[[], Result]) -> Result:
    return await DatabaseSyncToAsync(read, thread_sensitive=False, executor=_threads)()


class RunConsumer(AsyncJsonWebsocketConsumer):
    _sent_version = 0
    _deadline_ms: int | None = None
    _timer: asyncio.Task[None] | None = None
    _admitted = False
    _hears_pushes = False
    _ended = False
    _messages = (0, 0)  # The minute, and how many came in it.

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        except RedisError:
            # Channels subscribes before the handshake. Under an unknown alias it does without.
            self.channel_layer_alias = "none"  # type: ignore[misc]
            await super().__call__(scope, receive, send)
        finally:
            if self._timer:
                self._timer.cancel()
            if self._admitted and self.channel_layer is not None:
                with suppress(RedisError):
                    await self.channel_layer.group_discard(self._group, self.channel_name)

    async def dispatch(self, message: Any) -> None:
        # Channels would first visit its one shared thread, to close connections that we never use.
        await getattr(self, get_handler_name(message))(message)

    @property
    def _group(self) -> str:
        return run_group(self._run_id)

    async def connect(self) -> None:
        self._run_id: str = self.scope["url_route"]["kwargs"]["run_id"]
        self._sending = asyncio.Lock()
        with suppress(InterfaceError, OperationalError):  # The page will try again.
            self._admitted = await _on_a_thread(self._admit_owner)
        if not self._admitted:
            await self.close()
            return
        # Joined before the first read, so that no change falls between the two.
        if self.channel_layer is not None:
            with suppress(RedisError):
                await self.channel_layer.group_add(self._group, self.channel_name)
                self._hears_pushes = True
        await self.accept()
        await self._send_run()

    async def receive(self, *args: Any, **kwargs: Any) -> None:
        """Pages only listen. Whatever one sends is dropped, and a flood ends the socket."""
        minute = int(time.monotonic() // 60)
        count = self._messages[1] + 1 if self._messages[0] == minute else 1
        self._messages = (minute, count)
        if count > MESSAGES_A_MINUTE:
            await self._end(TOO_TALKATIVE)

    async def run_changed(self, message: dict[str, Any]) -> None:
        await self._send_run(at_least=message["version"])

    async def _send_run(self, *, at_least: int | None = None) -> None:
        async with self._sending:
            if self._ended or (at_least is not None and at_least <= self._sent_version):
                return
            try:
                run, due_in_ms = await _on_a_thread(self._read)
            except NotFound:
                await self._end(RUN_IS_GONE)
                return
            except Unauthenticated:
                await self._end(SIGNED_OUT)
                return
            except (InterfaceError, OperationalError) as error:
                logger.warning("Run %s could not be read: %s", self._run_id, error)
                self._wake_in(POLL_MS)
                return
            if run["version"] > self._sent_version and not self._ended:
                self._sent_version = run["version"]
                await self.send_json({"type": "run", "run": run})
            longest_ms = RECHECK_MS if self._hears_pushes else POLL_MS
            self._wake_in(longest_ms if due_in_ms is None else min(due_in_ms, longest_ms))

    async def _end(self, code: int) -> None:
        if not self._ended:
            self._ended = True
            await self.close(code)

    def _wake_in(self, due_in_ms: int) -> None:
        if self._timer and self._timer is not asyncio.current_task():
            self._timer.cancel()
        self._timer = asyncio.create_task(self._settle(due_in_ms))

    async def _settle(self, due_in_ms: int) -> None:
        await asyncio.sleep(max(due_in_ms, 1) / 1000)
        await self._send_run()

    def _admit_owner(self) -> bool:
        request = request_of(self.scope)
        player = player_behind(request)
        if player is None:
            return False
        self._player_id, self._checked_at = player.id, time.monotonic()
        self._language = translation.get_language_from_request(request)
        return Run.objects.filter(id=self._run_id, player=player).exists()

    def _read(self) -> tuple[RunJson, int | None]:
        now_ms = timesource.now_ms()
        is_due = self._deadline_ms is not None and now_ms >= self._deadline_ms
        read = settle_attempt if is_due else read_attempt
        attempt = read(run_id=self._run_id, player_id=self._player_id, now_ms=now_ms)
        self._deadline_ms = attempt.deadline_ms if attempt.is_playing else None
        if time.monotonic() - self._checked_at >= RECHECK_MS / 1000 and not self._admit_owner():
            raise Unauthenticated
        with translation.override(self._language):
            run = snapshot(attempt, now_ms)
        return run, attempt.deadline_ms - timesource.now_ms() if attempt.is_playing else None
