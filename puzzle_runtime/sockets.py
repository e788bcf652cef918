"""A run's WebSocket: it tells the owner's pages of each change, and fails the level on time."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from channels.db import DatabaseSyncToAsync
from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.urls import path
from django.utils import translation

from puzzle_runtime.attempts import read_attempt, run_group
from puzzle_runtime.models import Run
from puzzle_runtime.snapshots import RunJson, snapshot
from tilelight import timesource
from tilelight.accounts.handshake import player_behind, request_of
from tilelight.errors import NotFound

Result = TypeVar("Result")

RUN_IS_GONE = 4404


async def _on_a_thread(read: Callable[[], Result]) -> Result:
    # By default every socket's queries would queue on one thread.
    return await DatabaseSyncToAsync(read, thread_sensitive=False)()


class RunConsumer(AsyncJsonWebsocketConsumer):
    _sent_version = 0
    _timer: asyncio.Task[None] | None = None

    async def connect(self) -> None:
        self._run_id: str = self.scope["url_route"]["kwargs"]["run_id"]
        self._sending = asyncio.Lock()
        if not await _on_a_thread(self._admit_owner):
            await self.close()
            return
        # Joined before the first read, so that no change falls between the two.
        await self.channel_layer.group_add(run_group(self._run_id), self.channel_name)
        await self.accept()
        await self._send_run()

    async def disconnect(self, code: int) -> None:
        if self._timer:
            self._timer.cancel()
        if self._sent_version:
            await self.channel_layer.group_discard(run_group(self._run_id), self.channel_name)

    async def receive(self, *args: Any, **kwargs: Any) -> None:
        """Pages only listen. Whatever one sends is dropped."""

    async def run_changed(self, message: dict[str, Any]) -> None:
        await self._send_run(at_least=message["version"])

    async def _send_run(self, *, at_least: int | None = None) -> None:
        async with self._sending:
            if at_least is not None and at_least <= self._sent_version:
                return
            try:
                run, due_in_ms = await _on_a_thread(self._read)
            except NotFound:
                await self.close(RUN_IS_GONE)
                return
            if run["version"] > self._sent_version:
                self._sent_version = run["version"]
                await self.send_json({"type": "run", "run": run})
            self._wake_in(due_in_ms)

    def _wake_in(self, due_in_ms: int | None) -> None:
        if self._timer and self._timer is not asyncio.current_task():
            self._timer.cancel()
        self._timer = None if due_in_ms is None else asyncio.create_task(self._settle(due_in_ms))

    async def _settle(self, due_in_ms: int) -> None:
        await asyncio.sleep(max(due_in_ms, 1) / 1000)
        await self._send_run()

    def _admit_owner(self) -> bool:
        request = request_of(self.scope)
        player = player_behind(request)
        if player is None:
            return False
        self._player_id = player.id
        self._language = translation.get_language_from_request(request)
        return Run.objects.filter(id=self._run_id, player=player).exists()

    def _read(self) -> tuple[RunJson, int | None]:
        now_ms = timesource.now_ms()
        attempt = read_attempt(run_id=self._run_id, player_id=self._player_id, now_ms=now_ms)
        with translation.override(self._language):
            run = snapshot(attempt, now_ms)
        return run, attempt.deadline_ms - timesource.now_ms() if attempt.is_playing else None


urlpatterns = [path("ws/runs/<slug:run_id>", RunConsumer.as_asgi())]  # type: ignore[arg-type]
