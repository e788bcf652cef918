"""Moves for a classic table, for tests and benchmarks."""

from typing import Any

TABLES = "/api/tables"
TABLE_SCRIPT_BUDGET_BYTES = 60_000


def home_of(table: dict[str, Any], piece: int) -> tuple[int, int]:
    """The centre of the piece's cell in the frame."""
    row, col = divmod(piece, table["cols"])
    width, height = table["cellWidth"], table["cellHeight"]
    left = (table["width"] - table["cols"] * width) // 2
    top = (table["height"] - table["rows"] * height) // 2
    return left + col * width + width // 2, top + row * height + height // 2


def move_home(table: dict[str, Any], piece: int) -> dict[str, int]:
    x, y = home_of(table, piece)
    return {"piece": piece, "x": x, "y": y, "turn": 0}


def solving_moves(table: dict[str, Any]) -> list[dict[str, int]]:
    return [move_home(table, piece) for piece in range(table["cols"] * table["rows"])]


def numbered(moves: list[dict[str, Any]], first: int = 1) -> list[dict[str, Any]]:
    return [{"n": n, **move} for n, move in enumerate(moves, start=first)]
