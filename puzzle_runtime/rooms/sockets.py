"""A race's WebSocket. Each process reads a race once for all of its players."""

import asyncio
import time
from typing import Any

from puzzle_runtime.classic.hub import encode
from puzzle_runtime.rooms import access, boards
from puzzle_runtime.rooms.presenters import RaceJson, RaceState
from tilelight import timesource
from tilelight.accounts.models import User
from tilelight.errors import NotFound
from tilelight.web.sockets.consumer import NOT_FOUND, PlayerConsumer, on_database_thread
from tilelight.web.sockets.hub import Hub

LEAST_GAP_S = 0.25
CHECK_S = 2
# Only the host needs the others' progress at once. This spares a class's network.
PLAYERS_GAP_S = 2


class RaceConsumer(PlayerConsumer):
    shown: RaceJson | None = None
    shown_at = 0.0
    _hub: "RaceHub | None" = None

    def may_connect(self, player: User) -> bool:
        members = access.members_of(self.url_kwargs["race_id"])
        return members.filter(player=player, room__table=None).exists()

    def group_name(self) -> str:
        return access.race_group(self.url_kwargs["race_id"])

    async def refresh(self) -> None:
        if self._hub is None and not self.is_closed:
            self._hub = RaceHub.join(self.url_kwargs["race_id"], self)
            self._hub.check_soon()

    def ended(self) -> None:
        if self._hub:
            self._hub.leave(self)
            self._hub = None


class RaceHub(Hub[RaceConsumer]):
    group_of = staticmethod(access.live_race_group)

    # The round's id, and its deal.
    _opening: tuple[int, dict[str, Any]] | None = None

    def receive(self, push: dict[str, Any]) -> None:
        self.check_soon()

    async def check(self) -> float:
        # A socket that comes during the read may be a member whom the read does not have.
        sockets = list(self.sockets)
        try:
            state = await on_database_thread(self._read)
        except NotFound:
            state = None
        for socket in sockets:
            if state and socket.player_id in state.members:
                self._show(socket, state)
            else:
                await asyncio.shield(socket.close(NOT_FOUND))
        await asyncio.sleep(LEAST_GAP_S)
        if state is None:
            return CHECK_S
        moments = [state.round.starts_at_ms, state.round.ends_at_ms(state.round.starts_at_ms)]
        waits = [(ms - timesource.now_ms()) / 1000 for ms in moments if ms and ms > state.now_ms]
        return max(0, min([CHECK_S, *waits]))

    def _read(self) -> RaceState:
        state = RaceState(self.key, timesource.now_ms())
        if self._opening is None or self._opening[0] != state.round.id:
            self._opening = state.round.id, boards.opening(state.round, state.now_ms)
        return state

    def _show(self, socket: RaceConsumer, state: RaceState) -> None:
        race, last, now = state.shown_to(socket.player_id), socket.shown, time.monotonic()
        if socket not in self.sockets or (last and _same(race, last, "serverNowMs")):
            return
        may_wait = race["mine"] and socket.player_id != race["hostId"] and len(race["players"]) > 10
        only_players = last and _same(race, last, "serverNowMs", "players")
        if may_wait and only_players and now < socket.shown_at + PLAYERS_GAP_S:
            return
        socket.shown, socket.shown_at = race, now
        if self._opening and race["mine"] and race["mine"] != (last and last["mine"]):
            self.sockets[socket].put(
                encode({"type": "race", "race": race, "deal": self._opening[1]})
            )
        else:
            self.sockets[socket].put_latest(encode({"type": "race", "race": race}))


def _same(one: Any, other: Any, *ignored: str) -> bool:
    return all(one[name] == other[name] for name in one if name not in ignored)
