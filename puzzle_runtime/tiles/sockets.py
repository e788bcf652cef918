"""A run's WebSocket: it tells the owner's pages of each change, and fails the level on time."""

from typing import Any

from puzzle_runtime.tiles.attempts import read_attempt, run_group, settle_attempt
from puzzle_runtime.tiles.models import Run
from puzzle_runtime.tiles.snapshots import RunJson, snapshot
from tilelight import timesource
from tilelight.accounts.models import User
from tilelight.web.sockets.consumer import PlayerConsumer


class RunConsumer(PlayerConsumer):
    _sent_version = 0
    _deadline_ms: int | None = None

    def may_connect(self, player: User) -> bool:
        return Run.objects.filter(id=self.url_kwargs["run_id"], player=player).exists()

    def group_name(self) -> str:
        return run_group(self.url_kwargs["run_id"])

    async def run_changed(self, push: dict[str, Any]) -> None:
        if push["version"] > self._sent_version:
            await self.refresh_now()

    async def refresh(self) -> int | None:
        run = await self.on_thread(self._read)
        if run["version"] > self._sent_version:
            self._sent_version = run["version"]
            await self.send_json({"type": "run", "run": run})
        return None if self._deadline_ms is None else self._deadline_ms - timesource.now_ms()

    def _read(self) -> RunJson:
        now_ms = timesource.now_ms()
        is_due = self._deadline_ms is not None and now_ms >= self._deadline_ms
        read = settle_attempt if is_due else read_attempt
        attempt = read(run_id=self.url_kwargs["run_id"], player_id=self.player_id, now_ms=now_ms)
        self._deadline_ms = attempt.deadline_ms if attempt.is_playing else None
        return snapshot(attempt, now_ms)
