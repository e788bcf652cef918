"""Scatters the pieces around a free middle. The deal is stored, so this may change freely."""

import random
from itertools import product
from math import ceil
from typing import NamedTuple

from puzzle_runtime.classic.rules.cut import CELL_WIDTH, Cut
from puzzle_runtime.classic.rules.layout import Piece, side_neighbours

# How far a tab can reach past its cell, as a share of the cell's short side. The shapes in
# static/js/classic/shape/ stay within this.
TAB_REACH = 0.38
_JITTER = 5
_SCREEN_SHAPE = 1.6
# Empty surface around the pieces, for trays and sorting, as a share of the dealt area's long side.
_SPARE = 0.2

# The column and row of a place for one piece.
Slot = tuple[int, int]


class Deal(NamedTuple):
    width: int
    height: int
    pieces: list[Piece]


def deal(cut: Cut, *, seed: int, rotation: bool) -> Deal:
    rng = random.Random(seed)
    short, long = sorted((CELL_WIDTH, cut.cell_height))
    pitch = ceil(long + 2 * TAB_REACH * short) + 2 * _JITTER
    free = ceil(cut.cols * CELL_WIDTH / pitch), ceil(cut.rows * cut.cell_height / pitch)
    places, wanted = None, cut.pieces
    while places is None:
        (columns, rows), slots = _slots_around(free, wanted)
        places = _apart_from_neighbours(cut, slots, rng)
        wanted += 4
    margin = max(2, round(_SPARE * max(columns, rows)))

    def centre(slot: int) -> int:
        return (margin + slot) * pitch + pitch // 2 + rng.randint(-_JITTER, _JITTER)

    pieces = [
        (centre(column), centre(row), rng.randrange(4) if rotation else 0, piece)
        for piece, (column, row) in enumerate(places)
    ]
    return Deal((columns + 2 * margin) * pitch, (rows + 2 * margin) * pitch, pieces)


def _slots_around(free: Slot, wanted: int) -> tuple[Slot, list[Slot]]:
    """The size of the area in slots, and its `wanted` slots nearest to the free middle."""
    side, top = 1, 1
    while (columns := free[0] + 2 * side) * (rows := free[1] + 2 * top) < wanted + free[0] * free[
        1
    ]:
        if columns < _SCREEN_SHAPE * rows:
            side += 1
        else:
            top += 1
    slots = [
        (column, row)
        for column, row in product(range(columns), range(rows))
        if not (side <= column < columns - side and top <= row < rows - top)
    ]
    slots.sort(key=lambda s: ((2 * s[0] + 1) / columns - 1) ** 4 + ((2 * s[1] + 1) / rows - 1) ** 4)
    return (columns, rows), slots[:wanted]


def _apart_from_neighbours(cut: Cut, slots: list[Slot], rng: random.Random) -> list[Slot] | None:
    """A slot for each piece, or None if the last pieces find only slots beside a neighbour."""
    rng.shuffle(slots)
    places: list[Slot] = []
    for piece in range(cut.pieces):
        near = [places[side] for side in side_neighbours(piece, cut) if side < piece]
        for index in reversed(range(len(slots))):
            column, row = slots[index]
            if all(max(abs(column - c), abs(row - r)) > 1 for c, r in near):
                places.append(slots.pop(index))
                break
        else:
            return None
    return places
