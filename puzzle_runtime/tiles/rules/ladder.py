"""How hard each level of a run is. This is the only copy of the table."""

from typing import NamedTuple


class Rung(NamedTuple):
    grid_size: int
    time_limit_ms: int


_OPENING = [(3, 300), (4, 300), (5, 300), (5, 210)]
_CYCLE = [(5, 210), (6, 240), (5, 210), (7, 270), (5, 240), (7, 270)]


def rung(level_index: int, *, scale: float = 1) -> Rung:
    if level_index < 1:
        raise ValueError("Level indexes start at 1.")
    past_opening = level_index - 1 - len(_OPENING)
    grid_size, seconds = (
        _OPENING[level_index - 1] if past_opening < 0 else _CYCLE[past_opening % len(_CYCLE)]
    )
    return Rung(grid_size, round(seconds * 1000 * scale))
