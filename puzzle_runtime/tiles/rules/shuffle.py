"""Dealing a board."""

from puzzle_runtime.seeds import mulberry32
from puzzle_runtime.tiles.rules.board import joined_seams


def shuffle(grid_size: int, seed: int) -> list[int]:
    """A single cycle, so every deal needs the same number of swaps. No two pieces are joined."""
    draws = mulberry32(seed)
    while True:
        tiles = list(range(grid_size**2))
        for cell in range(len(tiles) - 1, 0, -1):
            other = next(draws) * cell >> 32
            tiles[cell], tiles[other] = tiles[other], tiles[cell]
        if not joined_seams(tiles):
            return tiles
