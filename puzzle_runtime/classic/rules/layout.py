"""Where every piece lies, and what a move does.

A group stores only its origin and turn, and groups are indexed by origin. So the cost of a move
does not grow with the table, or with the size of the moved group.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from puzzle_runtime.classic.rules.cut import CELL_WIDTH, Cut

SNAP_DISTANCE = 25
_BUCKET = 2 * SNAP_DISTANCE

# x, y, turn and group.
Piece = tuple[int, int, int, int]


class Move(NamedTuple):
    piece: int
    x: int
    y: int
    turn: int
    snap: bool = True
    size: int | None = None


@dataclass(slots=True, eq=False)
class _Group:
    lowest: int
    x: int
    y: int
    turn: int
    members: list[int]

    @property
    def bucket(self) -> tuple[int, int, int]:
        return self.turn, self.x // _BUCKET, self.y // _BUCKET


class Layout:
    def __init__(self, cut: Cut, pieces: Iterable[Sequence[int]]) -> None:
        self._cut = cut
        self._group_of: list[_Group] = []
        self._by_origin: dict[tuple[int, int, int], list[_Group]] = {}
        self.group_count = 0
        for piece, (x, y, turn, lowest) in enumerate(pieces):
            if lowest == piece:
                dx, dy = self._offset(piece, turn)
                group = _Group(piece, x - dx, y - dy, turn, [])
                self._index(group)
                self.group_count += 1
            else:
                group = self._group_of[lowest]
            group.members.append(piece)
            self._group_of.append(group)

    @property
    def is_solved(self) -> bool:
        return self.group_count == 1

    def pieces(self) -> list[Piece]:
        found = []
        for piece, group in enumerate(self._group_of):
            dx, dy = self._offset(piece, group.turn)
            found.append((group.x + dx, group.y + dy, group.turn, group.lowest))
        return found

    def apply(self, move: Move) -> int:
        """Make a move, and return how many joins it made."""
        group = self._group_of[move.piece]
        if self.is_solved or move.size not in (None, len(group.members)):
            return 0
        self._unindex(group)
        dx, dy = self._offset(move.piece, move.turn)
        group.x, group.y, group.turn = move.x - dx, move.y - dy, move.turn
        joins = 0
        while move.snap and (other := self._nearest_fit(group)):
            self._unindex(other)
            if not joins:
                group.x, group.y = other.x, other.y
            group = self._join(group, other)
            joins += 1
        self._index(group)
        return joins

    def _offset(self, piece: int, turn: int) -> tuple[int, int]:
        """From a group's origin to this piece's centre."""
        row, col = divmod(piece, self._cut.cols)
        dx, dy = col * CELL_WIDTH, row * self._cut.cell_height
        return ((dx, dy), (-dy, dx), (-dx, -dy), (dy, -dx))[turn]

    def _nearest_fit(self, group: _Group) -> _Group | None:
        def order(other: _Group) -> tuple[int, int]:
            return (other.x - group.x) ** 2 + (other.y - group.y) ** 2, other.lowest

        columns, rows = (
            {(at - SNAP_DISTANCE) // _BUCKET, (at + SNAP_DISTANCE) // _BUCKET}
            for at in (group.x, group.y)
        )
        fitting = (
            other
            for column, row in product(columns, rows)
            for other in self._by_origin.get((group.turn, column, row), ())
            if order(other)[0] <= SNAP_DISTANCE**2 and self._are_neighbours(group, other)
        )
        return min(fitting, key=order, default=None)

    def _are_neighbours(self, one: _Group, other: _Group) -> bool:
        small, large = _by_size(one, other)
        sides = (side for piece in small.members for side in side_neighbours(piece, self._cut))
        return any(self._group_of[side] is large for side in sides)

    def _join(self, group: _Group, other: _Group) -> _Group:
        """The result lies where `group` does."""
        small, large = _by_size(group, other)
        large.x, large.y, large.lowest = group.x, group.y, min(group.lowest, other.lowest)
        large.members += small.members
        for piece in small.members:
            self._group_of[piece] = large
        self.group_count -= 1
        return large

    def _index(self, group: _Group) -> None:
        self._by_origin.setdefault(group.bucket, []).append(group)

    def _unindex(self, group: _Group) -> None:
        bucket = self._by_origin[group.bucket]
        bucket.remove(group)
        if not bucket:
            del self._by_origin[group.bucket]


def side_neighbours(piece: int, cut: Cut) -> Iterator[int]:
    row, col = divmod(piece, cut.cols)
    if row > 0:
        yield piece - cut.cols
    if col > 0:
        yield piece - 1
    if col < cut.cols - 1:
        yield piece + 1
    if row < cut.rows - 1:
        yield piece + cut.cols


def _by_size(one: _Group, other: _Group) -> tuple[_Group, _Group]:
    return (one, other) if len(one.members) < len(other.members) else (other, one)
