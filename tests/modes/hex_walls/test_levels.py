import json
from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise, product
from random import Random

import pytest

from modes.hex_walls.generate import LEVELS_FILE, Recipe, make_maze, render_levels
from modes.hex_walls.geometry import centred_rows, edge, neighbours
from modes.hex_walls.solver import Maze, find_paths

SHIPPED = {level["id"]: level for level in json.loads(LEVELS_FILE.read_text())["levels"]}
MAZES = {
    name: Maze(
        cells=tuple(map(tuple, level["cells"])),
        walls=frozenset(edge(tuple(a), tuple(b)) for a, b in level["walls"]),
        numbers=tuple(map(tuple, level["numbers"])),
        turners=tuple(map(tuple, level["turners"])),
    )
    for name, level in SHIPPED.items()
}
MAIN = [MAZES[name] for name, level in SHIPPED.items() if level["pack"] == "main"]
TURNING = [MAZES[name] for name, level in SHIPPED.items() if level["pack"] == "turning"]
BUDGET = 50_000


def every_turning(maze):
    """The walls after each combination of taps, rotated by coordinates rather than by side."""
    for taps in product(range(6), repeat=len(maze.turners)):
        walls = {wall for wall in maze.walls if not set(wall) & set(maze.turners)}
        for (q, r), count in zip(maze.turners, taps, strict=True):
            for other in neighbours((q, r)):
                if edge((q, r), other) in maze.walls:
                    dq, dr = other[0] - q, other[1] - r
                    for _ in range(count):
                        dq, dr = -dr, dq + dr
                    walls.add(edge((q, r), (q + dq, r + dr)))
        yield walls


def allows(maze, walls, path):
    met = tuple(cell for cell in path if cell in maze.numbers)
    ends = (path[0], path[-1]) == (maze.numbers[0], maze.numbers[-1])
    return ends and met == maze.numbers and not any(edge(*s) in walls for s in pairwise(path))


def covering_walks(cells, path):
    if len(path) == len(cells):
        yield path
    for cell in neighbours(path[-1]):
        if cell in cells and cell not in path:
            yield from covering_walks(cells, (*path, cell))


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_level_has_exactly_its_one_path(name):
    maze, path = MAZES[name], tuple(map(tuple, SHIPPED[name]["solution"]))
    found = find_paths(maze, budget=BUDGET)
    assert found.one_path
    assert found.paths == [path]
    assert sorted(path) == sorted(set(maze.cells))
    assert all(b in neighbours(a) for a, b in pairwise(path))
    assert any(allows(maze, walls, path) for walls in every_turning(maze))


def test_ten_main_levels_grow_from_7_to_at_least_37_cells():
    sizes = [len(maze.cells) for maze in MAIN]
    assert (len(sizes), sizes[0]) == (10, 7)
    assert sizes == sorted(sizes)
    assert sizes[-1] >= 37
    assert not any(maze.turners for maze in MAIN)


def test_every_wall_is_on_a_shared_edge_and_every_main_level_needs_its_walls():
    for maze in MAZES.values():
        assert all(b in neighbours(a) and {a, b} <= set(maze.cells) for a, b in maze.walls)
    for maze in MAIN:
        assert len(find_paths(replace(maze, walls=frozenset()), budget=10**6).paths) == 2


def test_no_turning_level_can_be_solved_as_dealt():
    assert len(TURNING) >= 4
    for maze in TURNING:
        frozen = find_paths(replace(maze, turners=()), budget=BUDGET)
        assert (frozen.paths, frozen.out_of_budget) == ([], False)


def test_turners_are_inside_the_board_unnumbered_and_apart():
    for maze in TURNING:
        assert all(set(neighbours(cell)) <= set(maze.cells) for cell in maze.turners)
        assert not set(maze.turners) & set(maze.numbers)
        assert not any(b in neighbours(a) for a, b in combinations(maze.turners, 2))


@pytest.mark.parametrize("mazes", [MAIN, TURNING], ids=["main", "turning"])
def test_a_pack_is_ordered_by_the_search_it_needs(mazes):
    visited = [find_paths(maze, budget=BUDGET).visited for maze in mazes]
    assert visited == sorted(visited)


def test_the_solver_agrees_with_brute_force_on_small_random_boards():
    rng, seen = Random(3), Counter()
    for _ in range(250):
        cells = centred_rows(rng.choice([(2, 3, 2), (3, 4, 3)]))
        turners = rng.choice([(), ((0, 0),)])
        edges = [edge(a, b) for a, b in combinations(cells, 2) if b in neighbours(a)]
        walls = frozenset(e for e in edges if rng.random() < (0.5 if set(e) & {*turners} else 0.1))
        numbers = rng.sample([cell for cell in cells if cell not in turners], rng.randint(2, 4))
        maze = Maze(cells, walls, tuple(numbers), turners)
        turnings = list(every_turning(maze))
        walks = covering_walks(cells, maze.numbers[:1])
        expected = [path for path in walks if any(allows(maze, t, path) for t in turnings)]
        assert sorted(find_paths(maze, budget=BUDGET, limit=BUDGET).paths) == sorted(expected)
        seen[bool(turners), min(len(expected), 2)] += 1
    assert len(seen) == 6, "none, one and many paths, with and without a turner"
    assert min(seen.values()) >= 10


def test_a_search_that_runs_out_of_budget_stops_and_proves_nothing():
    budget = find_paths(MAIN[-1], budget=BUDGET).visited - 1
    found = find_paths(MAIN[-1], budget=budget)
    assert (found.visited, found.out_of_budget, found.one_path) == (budget, True, False)


def test_an_impossible_recipe_ends_in_an_error():
    with pytest.raises(ValueError, match="No maze met"):
        make_maze(Recipe((2, 3, 2), numbers=3, budget=20, turners=2), Random(0), harder_than=0)


def test_regenerating_gives_the_committed_file():
    assert render_levels().encode() == LEVELS_FILE.read_bytes()
