"""Pieces in cells. `tiles[cell]` is the piece there, and piece `p` is at home in cell `p`."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import isqrt
from typing import Literal, TypedDict

Tiles = Sequence[int]
Move = TypedDict("Move", {"kind": Literal["swap", "drag"], "from": int, "to": int})


class TimedMove(Move):
    atMs: int


class IllegalMove(ValueError):
    pass


def is_cleared(tiles: Tiles) -> bool:
    return all(piece == cell for cell, piece in enumerate(tiles))


@cache
def _neighbours(cell_count: int) -> list[tuple[int, ...]]:
    size = isqrt(cell_count)
    return [
        tuple(
            other
            for other in range(cell_count)
            if abs(other // size - cell // size) + abs(other % size - cell % size) == 1
        )
        for cell in range(cell_count)
    ]


def _joined_to(tiles: Tiles, cell: int) -> list[int]:
    """The cells whose pieces lie beside this one as they do in the picture."""
    neighbours, piece = _neighbours(len(tiles)), tiles[cell]
    return [
        other
        for other in neighbours[cell]
        if tiles[other] - piece == other - cell and tiles[other] in neighbours[piece]
    ]


def joined_seams(tiles: Tiles) -> int:
    return sum(len(_joined_to(tiles, cell)) for cell in range(len(tiles))) // 2


def group_at(tiles: Tiles, cell: int) -> set[int]:
    """The cells of the group that the piece in `cell` belongs to."""
    group, unvisited = {cell}, [cell]
    while unvisited:
        for other in _joined_to(tiles, unvisited.pop()):
            if other not in group:
                group.add(other)
                unvisited.append(other)
    return group


def groups(tiles: Tiles) -> list[list[int]]:
    """Every group's cells, single pieces included, in the order of their first cells."""
    found: list[list[int]] = []
    seen: set[int] = set()
    for cell in range(len(tiles)):
        if cell not in seen:
            found.append(sorted(group_at(tiles, cell)))
            seen.update(found[-1])
    return found


def apply_move(tiles: Tiles, move: Move) -> list[int]:
    source, target = move["from"], move["to"]
    if source == target or not (0 <= source < len(tiles) and 0 <= target < len(tiles)):
        raise IllegalMove(move)
    # Dragging a lone piece is a swap.
    if move["kind"] == "drag" and _joined_to(tiles, source):
        return _drag(tiles, move)
    after = list(tiles)
    after[source], after[target] = tiles[target], tiles[source]
    return after


def _drag(tiles: Tiles, move: Move) -> list[int]:
    size = isqrt(len(tiles))
    offset = move["to"] - move["from"]
    columns = move["to"] % size - move["from"] % size
    group = group_at(tiles, move["from"])
    if not all(
        0 <= cell % size + columns < size and 0 <= cell + offset < len(tiles) for cell in group
    ):
        raise IllegalMove(move)
    after = list(tiles)
    landing = {cell + offset for cell in group}
    for cell in group:
        after[cell + offset] = tiles[cell]
    for covered in landing - group:
        vacated = covered
        while vacated in landing:
            vacated -= offset
        after[vacated] = tiles[covered]
    return after


def replay(tiles: Tiles, moves: Iterable[Move]) -> list[int]:
    for move in moves:
        tiles = apply_move(tiles, move)
    return list(tiles)


def hint(tiles: Tiles) -> Move | None:
    """Take the largest group that is not at home there; ties go to the lowest piece."""
    # A group's first cell holds its lowest piece, as the group has the picture's layout.
    astray = [group for group in groups(tiles) if tiles[group[0]] != group[0]]
    if not astray:
        return None
    cell = min(astray, key=lambda group: (-len(group), tiles[group[0]]))[0]
    return {"kind": "drag", "from": cell, "to": tiles[cell]}
