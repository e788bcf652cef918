"""Deals a gift's tiles, and checks a solution by the rules of tiles or of classic."""

import secrets
from collections.abc import Sequence
from typing import Any

from community.gifts.models import Gift
from community.gifts.pictures import GRID
from puzzle_runtime.classic.rules.cut import Cut
from puzzle_runtime.classic.rules.layout import Layout, Move
from puzzle_runtime.tiles.rules import board
from puzzle_runtime.tiles.rules.shuffle import shuffle

MOST_PIECES = 1000
OFFERED_COUNTS = (12, 24, 54, 100, 300)


def deal_tiles() -> list[int]:
    return shuffle(GRID, secrets.randbits(32))


def is_solution(gift: Gift, moves: Sequence[Sequence[int]]) -> bool:
    """A move of tiles is `[from, to, isDrag]`, and one of classic `[piece, x, y, snaps]`."""
    try:
        return _joins_all(gift.table, moves) if gift.table else _clears(gift.tiles, moves)
    except (ValueError, IndexError):
        return False


def _clears(tiles: Sequence[int], moves: Sequence[Sequence[int]]) -> bool:
    for source, target, is_drag in moves:
        move: board.Move = {"kind": "drag" if is_drag else "swap", "from": source, "to": target}
        tiles = board.apply_move(tiles, move)
    return board.is_cleared(tiles)


def _joins_all(table: dict[str, Any], moves: Sequence[Sequence[int]]) -> bool:
    # Piled pieces make each snapping move slow, and no solution needs more of them than this.
    if sum(1 for *_place, snaps in moves if snaps) > 2 * len(table["pieces"]):
        return False
    layout = Layout(Cut(table["cols"], table["rows"], table["cellHeight"]), table["pieces"])
    for piece, x, y, snaps in moves:
        layout.apply(Move(piece, x, y, turn=0, snap=bool(snaps)))
    return layout.is_solved
