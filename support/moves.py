"""Moves that bring a board into a wanted state, and the route that takes them."""

from puzzle_runtime.tiles.rules.board import TimedMove, apply_move, hint

RUNS = "/api/runtime/puzzle/runs"


def solution(tiles: list[int]) -> list[TimedMove]:
    """The moves that following the hints makes, half a second apart."""
    moves: list[TimedMove] = []
    while move := hint(tiles):
        tiles = apply_move(tiles, move)
        moves.append({**move, "atMs": 500 * (len(moves) + 1)})
    return moves


def swaps_between(tiles: list[int], wanted: list[int]) -> list[TimedMove]:
    tiles = list(tiles)
    moves: list[TimedMove] = []
    for cell, piece in enumerate(wanted):
        if (other := tiles.index(piece)) != cell:
            tiles[cell], tiles[other] = piece, tiles[cell]
            moves.append({"kind": "swap", "from": other, "to": cell, "atMs": 0})
    return moves
