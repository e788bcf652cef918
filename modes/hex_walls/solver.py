"""A bounded search for the paths of a Hex Walls maze."""

from dataclasses import dataclass, field

from modes.hex_walls.geometry import Edge, Hex, edge, neighbours


@dataclass(frozen=True)
class Maze:
    cells: tuple[Hex, ...]
    walls: frozenset[Edge]
    numbers: tuple[Hex, ...]
    turners: tuple[Hex, ...] = ()

    def open_sides(self, cell: Hex) -> set[int]:
        """The sides of a cell that have no wall, as dealt."""
        around = enumerate(neighbours(cell))
        return {side for side, other in around if edge(cell, other) not in self.walls}


@dataclass
class SearchResult:
    paths: list[tuple[Hex, ...]] = field(default_factory=list)
    visited: int = 0
    out_of_budget: bool = False

    @property
    def one_path(self) -> bool:
        return len(self.paths) == 1 and not self.out_of_budget


def find_paths(maze: Maze, *, budget: int, limit: int = 2) -> SearchResult:
    """Up to `limit` paths that some turning of the turners allows, in `budget` positions."""
    search = _Search(maze, budget, limit)
    start = search.numbers[0]
    search.extend([start], free=(1 << len(maze.cells)) - 1 - start, passed=1)
    return search.result


class _Search:
    """Depth first. A cell is one bit, and a set of cells is an integer."""

    def __init__(self, maze: Maze, budget: int, limit: int) -> None:
        self.budget, self.limit = budget, limit
        self.result = SearchResult()
        self.cell_of = {1 << index: cell for index, cell in enumerate(maze.cells)}
        bit_of = {cell: bit for bit, cell in self.cell_of.items()}
        self.numbers = [bit_of[cell] for cell in maze.numbers]
        self.numbered = sum(self.numbers)
        fixed = {wall for wall in maze.walls if not set(wall) & set(maze.turners)}
        self.links = {
            bit: sum(bit_of.get(n, 0) for n in neighbours(cell) if edge(cell, n) not in fixed)
            for cell, bit in bit_of.items()
        }
        # A turner can face any way, so all it fixes is the angle between the way in and out.
        self.exits: dict[tuple[int, int], int] = {}
        for turner in maze.turners:
            gaps = maze.open_sides(turner)
            angles = {(a - b) % 6 for a in gaps for b in gaps if a != b}
            around = [bit_of[cell] for cell in neighbours(turner)]
            for side, entry in enumerate(around):
                self.exits[entry, bit_of[turner]] = sum(around[(side + a) % 6] for a in angles)

    def extend(self, path: list[int], *, free: int, passed: int) -> None:
        found = self.result
        if found.visited == self.budget:
            found.out_of_budget = True
            return
        found.visited += 1
        head = path[-1]
        if passed == len(self.numbers):
            if not free:
                found.paths.append(tuple(self.cell_of[bit] for bit in path))
            return
        due = self.numbers[passed]
        steps = self._viable_steps(head, free) & (~self.numbered | due)
        if len(path) > 1:
            steps &= self.exits.get((path[-2], head), steps)
        while steps and len(found.paths) < self.limit and not found.out_of_budget:
            step = steps & -steps
            steps ^= step
            self.extend([*path, step], free=free ^ step, passed=passed + (step == due))

    def _viable_steps(self, head: int, free: int) -> int:
        """No step if the free cells are split or have a dead end; one if that step is forced."""
        links, last = self.links, self.numbers[-1]
        steps = links[head] & free
        waiting = free & -free
        unseen = free ^ waiting
        while waiting:
            cell = waiting & -waiting
            ways = links[cell] & free
            waiting = (waiting ^ cell) | (ways & unseen)
            unseen &= ~ways
            if cell != last and not ways & (ways - 1):
                steps &= cell
                if not steps:
                    return 0
        return 0 if unseen else steps
