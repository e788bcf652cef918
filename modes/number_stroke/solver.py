"""A bounded search for the paths of a Number Stroke puzzle."""

from dataclasses import dataclass

Cell = tuple[int, int]


@dataclass(frozen=True)
class Puzzle:
    rows: int
    cols: int
    holes: frozenset[Cell]
    numbers: tuple[Cell, ...]
    open_end: bool = False

    @property
    def cells(self) -> list[Cell]:
        """The open cells, in reading order."""
        grid = ((row, col) for row in range(self.rows) for col in range(self.cols))
        return [cell for cell in grid if cell not in self.holes]


@dataclass(frozen=True)
class SearchResult:
    solutions: tuple[tuple[Cell, ...], ...]
    effort: int
    """How many positions the search visited."""
    gave_up: bool

    @property
    def unique(self) -> bool:
        return len(self.solutions) == 1 and not self.gave_up


def solve(puzzle: Puzzle, *, budget: int, limit: int = 2) -> SearchResult:
    """Find up to `limit` solutions, visiting at most `budget` positions."""
    # A set of cells is one integer. The spare column keeps a shift from wrapping between rows.
    stride = puzzle.cols + 1
    bit_of = {(row, col): 1 << (row * stride + col) for row, col in puzzle.cells}
    cell_of = {bit: cell for cell, bit in bit_of.items()}
    numbers = [bit_of[cell] for cell in puzzle.numbers]
    numbered = sum(numbers)
    endings = sum(bit_of[cell] for cell in _possible_ends(puzzle))

    def flood(reached: int, within: int) -> int:
        while True:
            around = reached << 1 | reached >> 1 | reached << stride | reached >> stride
            if not (fresh := around & within & ~reached):
                return reached
            reached |= fresh

    def cannot_finish(head: int, free: int, due: int) -> bool:
        usable = free | head
        left, right, up, down = usable << 1, usable >> 1, usable << stride, usable >> stride
        dead_ends = free & ~(left & right | up & down | (left | right) & (up | down))
        if dead_ends & ~endings or dead_ends & (dead_ends - 1) or not free & endings:
            return True
        if due and not flood(head, free & ~numbered | due) & due:
            return True
        return flood(free & -free, free) != free

    solutions: list[tuple[Cell, ...]] = []
    path: list[int] = []
    stack = [(numbers[0], sum(cell_of) ^ numbers[0], 1, 0)]
    effort = 0
    while stack and len(solutions) < limit:
        if effort == budget:
            return SearchResult(tuple(solutions), effort, gave_up=True)
        effort += 1
        head, free, passed, depth = stack.pop()
        path[depth:] = [head]
        due = numbers[passed] if passed < len(numbers) else 0
        if not free:
            if head & endings:
                solutions.append(tuple(cell_of[bit] for bit in path))
        elif not cannot_finish(head, free, due):
            allowed = free & ~numbered | due
            for step in (head << 1, head << stride, head >> 1, head >> stride):
                if step & allowed:
                    stack.append((step, free ^ step, passed + (step == due), depth + 1))
    return SearchResult(tuple(solutions), effort, gave_up=False)


def _possible_ends(puzzle: Puzzle) -> list[Cell]:
    """Every step changes chessboard colour, so the path's length fixes its last colour."""
    cells = puzzle.cells
    colour = (sum(puzzle.numbers[0]) + len(cells) - 1) % 2
    ends = cells if puzzle.open_end else puzzle.numbers[-1:]
    return [cell for cell in ends if sum(cell) % 2 == colour and cell not in puzzle.numbers[:-1]]
