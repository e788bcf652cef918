import json
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from modes.number_stroke.generate import LEVELS_FILE, make_level, render_levels
from modes.number_stroke.recipes import Recipe
from modes.number_stroke.solver import Puzzle, solve

LEVELS = json.loads(LEVELS_FILE.read_text())["levels"]


def cells(pairs):
    return tuple(map(tuple, pairs))


def puzzle_of(level):
    holes = frozenset(cells(level["holes"]))
    return Puzzle(level["rows"], level["cols"], holes, cells(level["numbers"]), level["openEnd"])


def pack(name):
    return [level for level in LEVELS if level["pack"] == name]


def obeys_the_numbers(puzzle, path):
    in_order = tuple(cell for cell in path if cell in puzzle.numbers) == puzzle.numbers
    return in_order and (puzzle.open_end or path[-1] == puzzle.numbers[-1])


def brute_force(puzzle):
    """Every walk that covers the board, with no pruning, judged only at its end."""

    def walks(path, left):
        if not left:
            yield path
        row, col = path[-1]
        for cell in left & {(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)}:
            yield from walks((*path, cell), left - {cell})

    start = puzzle.numbers[:1]
    return {p for p in walks(start, set(puzzle.cells) - set(start)) if obeys_the_numbers(puzzle, p)}


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level["id"])
def test_a_shipped_level_has_exactly_its_one_solution(level):
    puzzle, path = puzzle_of(level), cells(level["solution"])
    verdict = solve(puzzle, budget=10_000)
    assert verdict.unique
    assert verdict.solutions == (path,)
    assert sorted(path) == puzzle.cells
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(path))
    assert path[0] == puzzle.numbers[0]
    assert obeys_the_numbers(puzzle, path)


def test_the_packs_hold_26_levels_with_their_own_ids():
    sizes = Counter(level["pack"] for level in LEVELS)
    assert sizes == {"tutorial": 10, "advanced": 10, "parity": 6}
    assert len({level["id"] for level in LEVELS}) == 26


@pytest.mark.parametrize(("name", "sides"), [("tutorial", {3, 4, 5}), ("advanced", {6, 7, 8})])
def test_a_pack_spans_its_board_sizes(name, sides):
    assert {level[side] for level in pack(name) for side in ("rows", "cols")} == sides


def test_advanced_levels_number_at_most_a_quarter_of_their_cells():
    assert all(4 * len(level["numbers"]) <= len(level["solution"]) for level in pack("advanced"))


def test_only_parity_levels_are_open_ended_and_they_go_on_for_four_cells():
    assert [level for level in LEVELS if level["openEnd"]] == pack("parity")
    assert all(level["numbers"][-1] in level["solution"][:-4] for level in pack("parity"))


@pytest.mark.parametrize("name", ["tutorial", "advanced", "parity"])
def test_a_pack_is_ordered_by_the_search_it_needs(name):
    efforts = [solve(puzzle_of(level), budget=10_000).effort for level in pack(name)]
    assert efforts == sorted(efforts)


def test_the_solver_agrees_with_brute_force_on_small_random_boards():
    rng, seen = Random(1), Counter()
    for _ in range(1500):
        rows, cols = rng.randint(1, 4), rng.randint(2, 4)
        grid = [(row, col) for row in range(rows) for col in range(cols)]
        rng.shuffle(grid)
        holes = rng.randint(0, len(grid) // 6)
        numbers = tuple(grid[holes : holes + rng.randint(2, 4)])
        puzzle = Puzzle(rows, cols, frozenset(grid[:holes]), numbers, rng.random() < 0.5)
        expected = brute_force(puzzle)
        assert sorted(solve(puzzle, budget=10**6, limit=10**6).solutions) == sorted(expected)
        seen[puzzle.open_end, min(len(expected), 2)] += 1
    assert len(seen) == 6, "none, one and many solutions, with both kinds of end"
    assert min(seen.values()) >= 10


def test_a_search_that_runs_out_of_budget_stops_and_proves_nothing():
    puzzle = puzzle_of(pack("advanced")[-1])
    budget = solve(puzzle, budget=10_000).effort - 1
    verdict = solve(puzzle, budget=budget)
    assert (verdict.effort, verdict.gave_up, verdict.unique) == (budget, True, False)


@pytest.mark.parametrize(("shape", "message"), [("o.o", "No path"), ("ooo", "No level met")])
def test_an_impossible_recipe_ends_in_an_error(shape, message):
    with pytest.raises(ValueError, match=message):
        make_level(Recipe(shape, budget=50, most_numbers=2), seed="x", harder_than=0)


def test_regenerating_gives_the_committed_file():
    assert render_levels().encode() == LEVELS_FILE.read_bytes()
