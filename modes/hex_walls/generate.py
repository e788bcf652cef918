"""Writes levels.json. Run as `python -m modes.hex_walls.generate`."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import TypeVar

from modes.hex_walls.geometry import Edge, Hex, centred_rows, edge, neighbours
from modes.hex_walls.solver import Maze, find_paths

T = TypeVar("T")

LEVELS_FILE = Path(__file__).parent / "static" / "hex_walls" / "levels.json"
TRIES = 300
MOVES_PER_CELL = 60


@dataclass(frozen=True)
class Recipe:
    rows: tuple[int, ...]
    numbers: int
    budget: int
    """The most search the level may need. It needs at least half of this."""
    turners: int = 0
    gaps: tuple[Hex, ...] = ()
    """Cells left out of the rows."""


FLOWER = (3, 4, 5, 4, 3)
GREAT_FLOWER = (4, 5, 6, 7, 6, 5, 4)
PACKS: dict[str, tuple[Recipe, ...]] = {
    "main": (
        Recipe((2, 3, 2), numbers=3, budget=12),
        Recipe((3, 4, 3), numbers=3, budget=20),
        Recipe((2, 3, 4, 3, 2), numbers=4, budget=36),
        Recipe(FLOWER, numbers=5, budget=60),
        Recipe((4, 5, 4, 5, 4), numbers=5, budget=100),
        Recipe((1, 4, 5, 4, 5, 4, 1), numbers=6, budget=150),
        Recipe((3, 4, 5, 6, 5, 4, 3), numbers=7, budget=250),
        Recipe(GREAT_FLOWER, numbers=8, budget=400, gaps=((0, 0),)),
        Recipe(GREAT_FLOWER, numbers=8, budget=700),
        Recipe((3, 4, 5, 6, 7, 6, 5, 4, 3), numbers=10, budget=1200),
    ),
    "turning": (
        Recipe((2, 3, 2), numbers=3, budget=14, turners=1),
        Recipe((2, 3, 4, 3, 2), numbers=4, budget=40, turners=1),
        Recipe(FLOWER, numbers=5, budget=90, turners=2),
        Recipe((3, 4, 5, 6, 5, 4, 3), numbers=7, budget=260, turners=3),
        Recipe(GREAT_FLOWER, numbers=8, budget=600, turners=3),
        Recipe(GREAT_FLOWER, numbers=9, budget=1100, turners=4),
    ),
}


def render_levels() -> str:
    """The text of levels.json, one level a line."""
    body = ",\n".join(json.dumps(level, separators=(",", ":")) for level in _levels())
    return f'{{"levels":[\n{body}\n]}}\n'


def _levels() -> Iterator[dict[str, object]]:
    for pack, recipes in PACKS.items():
        visited = 0
        for index, recipe in enumerate(recipes):
            name = f"{pack}-{index + 1:02}"
            maze = make_maze(recipe, Random(name), harder_than=visited)
            proof = find_paths(maze, budget=recipe.budget)
            visited = proof.visited
            yield {
                "id": name,
                "pack": pack,
                "cells": maze.cells,
                "walls": sorted(maze.walls),
                "numbers": maze.numbers,
                "turners": maze.turners,
                "solution": proof.paths[0],
            }


def make_maze(recipe: Recipe, rng: Random, *, harder_than: int) -> Maze:
    """A maze with one path that meets the recipe."""
    cells = tuple(cell for cell in centred_rows(recipe.rows) if cell not in recipe.gaps)
    for _ in range(TRIES):
        path = _random_path(cells, rng)
        maze = _maze_around(cells, path, recipe, rng)
        if len(path) < len(cells) or len(maze.turners) < recipe.turners:
            continue
        maze = _rotate_turners(_remove_spare_walls(maze, recipe.budget, rng), rng)
        proof = find_paths(maze, budget=recipe.budget)
        if proof.one_path and proof.visited > max(harder_than, recipe.budget // 2):
            # There is only one path, so a wall across it forces the player to turn that cell.
            crossed = {
                cell for step in pairwise(path) if edge(*step) in maze.walls for cell in step
            }
            if crossed.issuperset(maze.turners):
                return maze
    raise ValueError(f"No maze met {recipe} in {TRIES} tries.")


def _shuffled(items: Iterable[T], rng: Random) -> list[T]:
    # Unlike `shuffle`, `random()` gives the same sequence in every version of Python.
    return sorted(items, key=lambda _: rng.random())


def _random_path(cells: tuple[Hex, ...], rng: Random) -> list[Hex]:
    """Grow a path from either end, rerouting where it meets itself. It may miss some cells."""
    around = {cell: [n for n in neighbours(cell) if n in cells] for cell in cells}
    path = [cells[0]]
    for _ in range(MOVES_PER_CELL * len(cells)):
        choices = around[path[-1]]
        target = choices[int(rng.random() * len(choices))]
        if target in path:
            kept = path.index(target) + 1
            path = path[:kept] + path[: kept - 1 : -1]
        else:
            path.append(target)
        if rng.random() < 0.5:
            path = path[::-1]
    return path


def _maze_around(cells: tuple[Hex, ...], path: list[Hex], recipe: Recipe, rng: Random) -> Maze:
    """Space the numbers along the path, place turners, and wall every edge it does not cross."""
    gap = (len(path) - 1) / (recipe.numbers - 1)
    between = (round(gap * (n + (rng.random() - 0.5) / 2)) for n in range(1, recipe.numbers - 1))
    numbers = (path[0], *(path[step] for step in between), path[-1])
    turners: list[Hex] = []
    for cell in _shuffled(cells, rng):
        if cell not in numbers and all(n in cells and n not in turners for n in neighbours(cell)):
            turners.append(cell)
    edges = {edge(cell, n) for cell in cells for n in neighbours(cell) if n in cells}
    walls = edges - {edge(a, b) for a, b in pairwise(path)}
    return Maze(cells, frozenset(walls), numbers, tuple(sorted(turners[: recipe.turners])))


def _remove_spare_walls(maze: Maze, budget: int, rng: Random) -> Maze:
    """Remove fixed walls while the path stays unique."""
    for wall in _shuffled(sorted(maze.walls), rng):
        if set(wall).isdisjoint(maze.turners):
            opened = replace(maze, walls=maze.walls - {wall})
            if find_paths(opened, budget=budget).one_path:
                maze = opened
    return maze


def _rotate_turners(maze: Maze, rng: Random) -> Maze:
    """Turn each turner away from where the path needs it."""
    walls: set[Edge] = {wall for wall in maze.walls if set(wall).isdisjoint(maze.turners)}
    for turner in maze.turners:
        turns = 1 + int(rng.random() * 5)
        gaps = {(side + turns) % 6 for side in maze.open_sides(turner)}
        walls |= {edge(turner, n) for side, n in enumerate(neighbours(turner)) if side not in gaps}
    return replace(maze, walls=frozenset(walls))


if __name__ == "__main__":
    LEVELS_FILE.write_text(render_levels(), encoding="utf-8", newline="\n")
