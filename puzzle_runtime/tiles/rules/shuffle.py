"""Dealing a board."""

from puzzle_runtime.tiles.rules.board import joined_seams
from puzzle_runtime.tiles.rules.seeds import mulberry32


def shuffle(grid_size: int, seed: int) -> list[int]:
    """One cycle through all cells, so every deal needs as many plain swaps, and nothing joined."""
    draws = mulberry32(seed)
    while True:
        tiles = list(range(grid_size**2))
        for cell in range(len(tiles) - 1, 0, -1):
            other = next(draws) * cell >> 32
            tiles[cell], tiles[other] = tiles[other], tiles[cell]
        if not joined_seams(tiles):
            return tiles
