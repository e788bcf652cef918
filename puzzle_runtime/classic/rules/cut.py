"""How many rows and columns a picture is cut into."""

from math import sqrt
from typing import NamedTuple

CELL_WIDTH = 100
FEWEST_PIECES = 4
MOST_PIECES = 10_000
OFFERED_COUNTS = (12, 24, 54, 100, 200, 300, 500, 1000, 2000, 5000, 10_000)
SPEED_RUN_COUNTS = tuple(count for count in OFFERED_COUNTS if count <= 1000)
SMALLEST_PIECE_PX = 24

Size = tuple[int, int]


class Cut(NamedTuple):
    cols: int
    rows: int
    cell_height: int

    @property
    def pieces(self) -> int:
        return self.cols * self.rows

    def fits(self, source: Size) -> bool:
        """Whether every piece gets enough pixels of a source of this size."""
        return min(source[0] / self.cols, source[1] / self.rows) >= SMALLEST_PIECE_PX


def cut_for(wanted: int, shape: Size) -> Cut:
    width, height = shape
    cols = max(2, round(sqrt(wanted * width / height)))
    rows = max(2, round(wanted / cols))
    return Cut(cols, rows, round(CELL_WIDTH * (height / rows) / (width / cols)))


def most_that_fit(shape: Size, source: Size) -> int:
    """The largest count that fits and is cut into exactly that many pieces. 0 if there is none."""
    most = min(MOST_PIECES, (source[0] // SMALLEST_PIECE_PX) * (source[1] // SMALLEST_PIECE_PX))
    cuts = ((count, cut_for(count, shape)) for count in range(most, FEWEST_PIECES - 1, -1))
    return next((count for count, cut in cuts if cut.pieces == count and cut.fits(source)), 0)
