"""Pointy-topped hexagons in axial coordinates."""

Hex = tuple[int, int]
Edge = tuple[Hex, Hex]

# Clockwise from the east, so a turn of 60 degrees adds one to a side.
SIDES: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def neighbours(cell: Hex) -> list[Hex]:
    """The six cells around one, indexed by side."""
    return [(cell[0] + dq, cell[1] + dr) for dq, dr in SIDES]


def edge(a: Hex, b: Hex) -> Edge:
    """The one name of the edge between two cells."""
    return (a, b) if a < b else (b, a)


def centred_rows(lengths: tuple[int, ...]) -> tuple[Hex, ...]:
    """A board of rows centred on each other. Neighbouring lengths differ by an odd number."""
    middle = len(lengths) // 2
    shift = (lengths[middle] - 1) % 2
    return tuple(
        ((shift - r - length + 1) // 2 + offset, r)
        for r, length in enumerate(lengths, start=-middle)
        for offset in range(length)
    )
