"""A work that is large enough for 10,000 pieces, and tables on it."""

import random
from typing import Any

from bench.players import FIRST_7X7_LEVEL, Player, add_players
from puzzle_runtime.classic import large_pictures
from puzzle_runtime.classic.presenters import read_table
from puzzle_runtime.classic.tables import playable_level, start_table
from support.tables import move_home
from support.works import make_work, painting, picture_file
from tilelight.timesource import now_ms
from works.models import Level
from works.services.levels import add_level
from works.services.processing import process_picture


def large_level() -> Level:
    """It is also the work's first level with a 7x7 board."""
    work = make_work(add_players(1)[0].user, levels=FIRST_7X7_LEVEL - 1)
    file = picture_file(painting(size=(large_pictures.LONGEST_SIDE_PX,) * 2))
    level = add_level(work=work, file=file, now_ms=now_ms(), queue=False, by_operator=True)
    process_picture(picture_id=level.picture_id, now_ms=now_ms())
    return playable_level(None, level.id)


def deal_table(player: Player, level: Level, pieces: int) -> dict[str, Any]:
    table = start_table(player=player.user, level=level, pieces=pieces, now_ms=now_ms())
    return dict(read_table(table_id=table.id, player_id=player.user.id, now_ms=now_ms()))


def random_move(table: dict[str, Any], rng: random.Random) -> dict[str, int]:
    """Near the piece's home, where about one in ten joins. Piece 0 stays away, so none solves."""
    move = move_home(table, rng.randrange(1, table["cols"] * table["rows"]))
    return move | {axis: move[axis] + rng.randint(-60, 60) for axis in "xy"}
