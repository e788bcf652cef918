"""A table's current layout: its checkpoint plus the log after it, kept in memory between calls.

Every function here needs the table's row lock, which also keeps other threads off the layout.
"""

import secrets
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from cachetools import LRUCache
from django.db import transaction
from numpy.typing import NDArray

from puzzle_runtime.classic.models import Checkpoint, LoggedMove, Table
from puzzle_runtime.classic.rules.layout import Layout, Move, Piece

MOVES_A_CHECKPOINT = 100
# For each process. A loose piece takes about 400 bytes.
PIECES_KEPT = 200_000


@dataclass
class _Kept:
    layout: Layout
    piece_count: int
    seq: int
    stamp: int
    # Until this is set, the layout may hold moves that were rolled back. The stamp then tells.
    is_committed: bool = False


_kept: LRUCache[str, _Kept] = LRUCache(PIECES_KEPT, getsizeof=lambda kept: kept.piece_count)
_kept_lock = threading.Lock()


def store_deal(tables: list[Table], pieces: list[Piece]) -> None:
    packed = _pack(pieces)
    Checkpoint.objects.bulk_create(Checkpoint(table=t, dealt=packed, pieces=packed) for t in tables)


def dealt_pieces(table: Table) -> NDArray[np.int32]:
    return _stored(table, "dealt")


def current_pieces(table: Table) -> list[Piece]:
    layout = _take(table)
    pieces = layout.pieces()
    _keep(table, layout)
    return pieces


@contextmanager
def changing(table: Table) -> Iterator[Layout]:
    """The caller applies moves, logs them and raises `table.seq`, then saves the table."""
    layout = _take(table)
    yield layout
    table.stamp = secrets.randbits(62)
    if table.seq - table.checkpoint_seq >= MOVES_A_CHECKPOINT:
        Checkpoint.objects.filter(table=table).update(pieces=_pack(layout.pieces()))
        table.checkpoint_seq = table.seq
    _keep(table, layout)


def forget_all() -> None:
    """As after a restart of the process."""
    with _kept_lock:
        _kept.clear()


def _take(table: Table) -> Layout:
    """Removes the layout from memory, so that an error cannot leave a half-changed one there."""
    with _kept_lock:
        kept = _kept.pop(table.id, None)
    if kept and kept.stamp == table.stamp:
        return kept.layout
    if kept and kept.is_committed and table.checkpoint_seq - MOVES_A_CHECKPOINT <= kept.seq:
        layout, seq = kept.layout, kept.seq
    else:
        layout, seq = Layout(table.cut, _stored(table, "pieces").tolist()), table.checkpoint_seq
    if seq < table.seq:
        later = LoggedMove.objects.filter(table=table, seq__gt=seq).order_by("seq")
        for fields in later.values_list(*Move._fields):
            layout.apply(Move(*fields))
    return layout


def _keep(table: Table, layout: Layout) -> None:
    kept = _Kept(layout, table.cut.pieces, table.seq, table.stamp)
    with _kept_lock:
        _kept[table.id] = kept
    transaction.on_commit(lambda: setattr(kept, "is_committed", True))


def _stored(table: Table, column: str) -> NDArray[np.int32]:
    packed = Checkpoint.objects.values_list(column, flat=True).get(table=table)
    return np.frombuffer(packed, dtype="<i4").reshape(-1, 4)


def _pack(pieces: Iterable[Piece]) -> bytes:
    return np.array(pieces, dtype="<i4").tobytes()
