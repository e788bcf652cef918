"""A jigsaw that is played in the browser alone, with no stored table."""

import secrets
from typing import Any

from puzzle_runtime.classic.rules.cut import CELL_WIDTH, Size, cut_for
from puzzle_runtime.classic.rules.deal import deal


def deal_table(pieces: int, size: Size, *, seed: int | None = None) -> dict[str, Any]:
    """With the names that the table's view reads."""
    cut, seed = cut_for(pieces, size), secrets.randbits(31) if seed is None else seed
    dealt = deal(cut, seed=seed, rotation=False)
    return {
        "cols": cut.cols,
        "rows": cut.rows,
        "cellWidth": CELL_WIDTH,
        "cellHeight": cut.cell_height,
        "seed": seed,
        **dealt._asdict(),
    }
