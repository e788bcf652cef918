"""A table's WebSocket: it pushes the log as it grows, and takes moves."""

from typing import Any

from puzzle_runtime.classic import moves
from puzzle_runtime.classic.access import seated_table, table_group, tables_of
from puzzle_runtime.classic.api import inputs
from puzzle_runtime.classic.api.views import MANY_MOVES
from puzzle_runtime.classic.presenters import status_name
from tilelight import timesource
from tilelight.accounts.models import User
from tilelight.web.sockets.consumer import PlayerConsumer
from tilelight.web.sockets.limits import Limits
from tilelight.web.sockets.messages import Input


class TableConsumer(PlayerConsumer):
    # Room for `MANY_MOVES` moves. Larger lists go by HTTP, which limits their rate.
    limits = Limits(message_bytes=200 * MANY_MOVES, per_second=30, burst=120)

    # The page has every move up to this one, or fetches it when the socket opens.
    _sent_seq: int | None = None

    @property
    def table_id(self) -> str:
        return str(self.url_kwargs["table_id"])

    def may_connect(self, player: User) -> bool:
        return tables_of(player.id).filter(id=self.table_id).exists()

    def group_name(self) -> str:
        return table_group(self.table_id)

    async def refresh(self) -> int | None:
        """Sends the moves whose push was lost."""
        missed = await self.on_thread(self._read_missed)
        if missed:
            self._sent_seq = max(self._sent_seq or 0, missed[-1]["seq"])
            await self.send_json({"type": "moves", "moves": missed})
        return 0 if len(missed) == moves.MOST_MOVES_A_CALL else None

    def _read_missed(self) -> list[moves.MoveJson]:
        table = seated_table(table_id=self.table_id, player_id=self.player_id)
        if self._sent_seq is None:
            self._sent_seq = table.seq
        return moves.moves_after(table, self._sent_seq) if table.seq > self._sent_seq else []

    async def moves_logged(self, push: dict[str, Any]) -> None:
        if self._sent_seq is not None and push["first"] <= self._sent_seq + 1:
            self._sent_seq = max(self._sent_seq, push["last"])
        await self.send(push["text"])

    async def trays_changed(self, push: dict[str, Any]) -> None:
        await self.send_json({"type": "trays", "trays": push["trays"]})

    async def table_changed(self, push: dict[str, Any]) -> None:
        await self.refresh_now()

    async def take_moves(self, **body: Any) -> None:
        table = await self.on_thread(
            lambda: moves.append_moves(
                player_id=self.player_id,
                table_id=self.table_id,
                client_id=body["clientId"],
                sent=body["moves"],
                now_ms=timesource.now_ms(),
            )
        )
        await self.send_json({"type": "ack", "seq": table.seq, "status": status_name(table)})

    inputs = {"moves": Input(inputs.TableMoves, take_moves)}
