"""What each level is made from: its board, its difficulty and the idea it must show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from modes.number_stroke.solver import Cell, Puzzle

Idea = Callable[[Puzzle, Sequence[Cell]], bool]


@dataclass(frozen=True)
class Recipe:
    shape: str
    """The rows, separated by spaces: `o` is an open cell and `.` a hole."""
    budget: int
    """The most search the level may need. It needs at least half of this."""
    most_numbers: int
    fewest_numbers: int = 2
    tail: int = 0
    """How many cells of the path lie past the last number."""
    idea: Idea | None = None


def _distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def _runs_straight_between_numbers(puzzle: Puzzle, path: Sequence[Cell]) -> bool:
    in_line = all(a[0] == b[0] or a[1] == b[1] for a, b in pairwise(puzzle.numbers))
    direct = sum(_distance(a, b) for a, b in pairwise(puzzle.numbers)) == len(path) - 1
    return path[0] == (0, 0) and in_line and direct


def _detours_to_the_second_number(puzzle: Puzzle, path: Sequence[Cell]) -> bool:
    first, second = puzzle.numbers[:2]
    return path.index(second) >= _distance(first, second) + 4


def _starts_beside_a_later_number(puzzle: Puzzle, path: Sequence[Cell]) -> bool:
    return any(_distance(path[0], later) == 1 for later in puzzle.numbers[2:-1])


def _has_no_number_in_a_corner(puzzle: Puzzle, path: Sequence[Cell]) -> bool:
    return not any(
        r in (0, puzzle.rows - 1) and c in (0, puzzle.cols - 1) for r, c in puzzle.numbers
    )


def _ends_beside_the_start(puzzle: Puzzle, path: Sequence[Cell]) -> bool:
    return _distance(path[0], path[-1]) == 1


def _has_long_runs(puzzle: Puzzle, path: Sequence[Cell]) -> bool:
    return (
        sum(
            _distance(a, b) == 4 and (a[0] == b[0] or a[1] == b[1])
            for a, b in zip(path, path[4:], strict=False)
        )
        >= 2
    )


def _starts_in_the_middle(puzzle: Puzzle, path: Sequence[Cell]) -> bool:
    return path[0] == (puzzle.rows // 2, puzzle.cols // 2)


def _ends_in_a_corner(puzzle: Puzzle, path: Sequence[Cell]) -> bool:
    row, col = path[-1]
    return row in (0, puzzle.rows - 1) and col in (0, puzzle.cols - 1)


def _full(rows: int, cols: int) -> str:
    return " ".join(["o" * cols] * rows)


PACKS: dict[str, tuple[Recipe, ...]] = {
    "tutorial": (
        Recipe(
            _full(3, 3), 14, most_numbers=6, fewest_numbers=6, idea=_runs_straight_between_numbers
        ),
        Recipe(_full(3, 3), 18, most_numbers=4, idea=_detours_to_the_second_number),
        Recipe(
            _full(4, 3), 22, most_numbers=5, fewest_numbers=4, idea=_starts_beside_a_later_number
        ),
        Recipe("oooo o.oo oooo .ooo", 28, most_numbers=4, fewest_numbers=3),
        Recipe(_full(4, 4), 36, most_numbers=5, idea=_has_no_number_in_a_corner),
        Recipe(_full(4, 4), 44, most_numbers=5, idea=_ends_beside_the_start),
        Recipe(_full(5, 4), 56, most_numbers=6, idea=_has_long_runs),
        Recipe("ooooo o.ooo ooooo ooo.o ooooo", 72, most_numbers=6, fewest_numbers=4),
        Recipe(_full(5, 5), 100, most_numbers=7, idea=_starts_in_the_middle),
        Recipe(_full(5, 5), 150, most_numbers=6, idea=_ends_in_a_corner),
    ),
    "advanced": (
        Recipe(".oooo. oooooo oooooo oooooo oooooo .oooo.", 170, most_numbers=8),
        Recipe(_full(6, 6), 260, most_numbers=9),
        Recipe(_full(6, 6), 400, most_numbers=8),
        Recipe(".ooooo. ooooooo ooooooo oo.o.oo ooooooo ooooooo .ooooo.", 500, most_numbers=11),
        Recipe(_full(7, 6), 700, most_numbers=10),
        Recipe(".ooooo. ooooooo ooooooo oo.o.oo ooooooo ooooooo .ooooo.", 950, most_numbers=12),
        Recipe(_full(7, 7), 1300, most_numbers=12),
        Recipe(
            "..oooo.. .oooooo. oooooooo oooooooo oooooooo oooooooo .oooooo. ..oooo..",
            1800,
            most_numbers=13,
        ),
        Recipe(
            "oooooooo oooooooo oooooooo ooo..ooo ooo..ooo oooooooo oooooooo oooooooo",
            2600,
            most_numbers=15,
        ),
        Recipe(_full(8, 8), 4000, most_numbers=16),
    ),
    "parity": (
        Recipe(_full(4, 4), 50, most_numbers=5, tail=4),
        Recipe(_full(5, 5), 140, most_numbers=6, tail=5),
        Recipe("oooooo o.oooo oooooo oooooo ooo.oo oooooo", 320, most_numbers=8, tail=6),
        Recipe(_full(6, 6), 650, most_numbers=8, tail=6),
        Recipe(
            ".ooooo. ooooooo ooooooo oo.o.oo ooooooo ooooooo .ooooo.", 1400, most_numbers=11, tail=7
        ),
        Recipe(_full(7, 7), 2800, most_numbers=11, tail=8),
    ),
}
