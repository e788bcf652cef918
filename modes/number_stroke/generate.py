"""Writes levels.json. Run as `python -m modes.number_stroke.generate`."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random

from modes.number_stroke.recipes import PACKS, Recipe
from modes.number_stroke.solver import Cell, Puzzle, solve

LEVELS_FILE = Path(__file__).parent / "static" / "number_stroke" / "levels.json"
TRIES = 2000
FIRST_PATH_BUDGET = 20_000
BENDS_PER_CELL = 6


def render_levels() -> str:
    """The text of levels.json, one level a line."""
    lines = []
    for pack, recipes in PACKS.items():
        effort = 0
        for position, recipe in enumerate(recipes, start=1):
            level_id = f"{pack}-{position:02}"
            puzzle, path, effort = make_level(recipe, seed=level_id, harder_than=effort)
            level = {
                "id": level_id,
                "pack": pack,
                "rows": puzzle.rows,
                "cols": puzzle.cols,
                "holes": sorted(puzzle.holes),
                "numbers": puzzle.numbers,
                "openEnd": puzzle.open_end,
                "solution": path,
            }
            lines.append(json.dumps(level, separators=(",", ":")))
    return '{"levels":[\n' + ",\n".join(lines) + "\n]}\n"


def make_level(recipe: Recipe, *, seed: str, harder_than: int) -> tuple[Puzzle, list[Cell], int]:
    """A puzzle that meets the recipe, its only solution, and the search that proves it."""
    # Only `random()` is drawn from: Python keeps its sequence the same in every version.
    rng = Random(seed)
    board = _board(recipe.shape)
    for path in islice(_random_paths(board, rng), TRIES):
        numbers = tuple(path[: len(path) - recipe.tail])
        puzzle = replace(board, numbers=numbers, open_end=recipe.tail > 0)
        if not solve(puzzle, budget=recipe.budget).unique:
            continue
        puzzle = _thin_numbers(puzzle, recipe, rng)
        effort = solve(puzzle, budget=recipe.budget).effort
        if (
            len(puzzle.numbers) <= recipe.most_numbers
            and effort > max(harder_than, recipe.budget // 2)
            and (recipe.idea is None or recipe.idea(puzzle, path))
        ):
            return puzzle, path, effort
    raise ValueError(f"No level met the recipe for {seed} in {TRIES} tries.")


def _board(shape: str) -> Puzzle:
    rows = shape.split()
    holes = {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "."}
    return Puzzle(len(rows), len(rows[0]), frozenset(holes), numbers=())


def _random_paths(board: Puzzle, rng: Random) -> Iterator[list[Cell]]:
    """Join an end of the path to a neighbour and cut the loop that makes, over and over."""
    path = _first_path(board)
    while True:
        for _ in range(BENDS_PER_CELL * len(path)):
            if rng.random() < 0.5:
                path.reverse()
            row, col = path[-1]
            beside = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
            if (joined := beside[int(rng.random() * 4)]) in path:
                cut = path.index(joined) + 1
                path[cut:] = reversed(path[cut:])
        yield list(path)


def _first_path(board: Puzzle) -> list[Cell]:
    for start in board.cells:
        anywhere = replace(board, numbers=(start,), open_end=True)
        if found := solve(anywhere, budget=FIRST_PATH_BUDGET, limit=1).solutions:
            return list(found[0])
    raise ValueError("No path was found that covers this shape.")


def _thin_numbers(puzzle: Puzzle, recipe: Recipe, rng: Random) -> Puzzle:
    """Remove numbers while the solution stays unique, the most crowded first."""
    step_of = {cell: step for step, cell in enumerate(puzzle.numbers)}
    random_weight = {cell: 1 + 2 * rng.random() for cell in puzzle.numbers[1:-1]}
    while random_weight and len(puzzle.numbers) > recipe.fewest_numbers:
        numbers = puzzle.numbers
        _, dropped = min(
            ((step_of[after] - step_of[before]) * random_weight[cell], cell)
            for before, cell, after in zip(numbers, numbers[1:], numbers[2:], strict=False)
            if cell in random_weight
        )
        del random_weight[dropped]
        thinner = replace(puzzle, numbers=tuple(cell for cell in numbers if cell != dropped))
        if solve(thinner, budget=recipe.budget).unique:
            puzzle = thinner
    return puzzle


if __name__ == "__main__":
    LEVELS_FILE.write_text(render_levels(), encoding="utf-8", newline="\n")
