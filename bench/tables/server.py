"""What a move and an opening cost the server, on small and large tables."""

import asyncio
import random
import statistics
import time
from collections.abc import Callable
from itertools import count
from typing import Any

from bench import client
from bench.client import Call
from bench.players import Player, add_players
from bench.processes import tilelight
from bench.scratch import Site
from bench.tables.dealing import deal_table, large_level, random_move
from bench.verdicts import at_most
from puzzle_runtime.classic import layouts
from puzzle_runtime.classic.moves import MOST_MOVES_A_CALL, SentMove, append_moves
from puzzle_runtime.classic.presenters import read_table
from puzzle_runtime.classic.rules.layout import Move
from support.tables import TABLES
from tilelight.timesource import now_ms

ROUNDS = 7
LOGGED_MOVES = 50_000


def measure(site: Site, size: float) -> None:
    [player], level = add_players(1), large_level()
    print(f"\nThe {site}")
    small, large = (deal_table(player, level, pieces) for pieces in (100, 10_000))
    with tilelight() as server:
        on_small, on_large = (_mover(server.port, player, table) for table in (small, large))
        _compare("a move, at 100 and 10,000 pieces", on_small, on_large, target=1.5)
    for pieces in (100, 10_000):
        fresh, used = (deal_table(player, level, pieces) for _ in range(2))
        _fill_log(player, used, round(LOGGED_MOVES * size))
        title = f"opening {pieces:,} pieces, fresh and after {round(LOGGED_MOVES * size):,} moves"
        _compare(title, _opener(player, fresh), _opener(player, used), target=2)


def _compare(
    title: str, base: Callable[[], float], other: Callable[[], float], target: float
) -> None:
    rounds = [(base(), other()) for _ in range(ROUNDS + 1)][1:]
    ratio = statistics.median(second / first for first, second in rounds)
    first, second = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"  {title}: {first:.1f} and {second:.1f} ms, {ratio:.2f}x  {at_most(target, ratio)}")


def _mover(port: int, player: Player, table: dict[str, Any]) -> Callable[[], float]:
    """Each round has as many moves as lie between two checkpoints, so it pays for one."""
    rng, numbers, url = random.Random(1), count(1), f"{TABLES}/{table['tableId']}/moves"

    def one_round() -> float:
        moves = [
            {"n": next(numbers), **random_move(table, rng)}
            for _ in range(layouts.MOVES_A_CHECKPOINT)
        ]
        calls = [Call("POST", url, player.by_token, {"clientId": "a", "moves": [m]}) for m in moves]
        started = time.perf_counter()
        asyncio.run(client.send_all(port, calls, connections=1))
        return (time.perf_counter() - started) * 1000 / len(calls)

    return one_round


def _fill_log(player: Player, table: dict[str, Any], total: int) -> None:
    """It ends just short of a checkpoint, which is the slowest state to open."""
    rng, tail = random.Random(2), layouts.MOVES_A_CHECKPOINT - 1
    sent = [
        SentMove(n, Move(move["piece"], move["x"], move["y"], 0, snap=n % 50 == 0))
        for n in range(1, total + 1)
        for move in [random_move(table, rng)]
    ]
    starts = range(0, total - tail, MOST_MOVES_A_CALL)
    for batch in [*(sent[:-tail][at : at + MOST_MOVES_A_CALL] for at in starts), sent[-tail:]]:
        append_moves(
            player_id=player.user.id,
            table_id=table["tableId"],
            client_id="a",
            sent=batch,
            now_ms=now_ms(),
        )


def _opener(player: Player, table: dict[str, Any]) -> Callable[[], float]:
    """With nothing in memory, as after a restart."""

    def one_round() -> float:
        started = time.perf_counter()
        for _ in range(10):
            layouts.forget_all()
            read_table(table_id=table["tableId"], player_id=player.user.id, now_ms=now_ms())
        return (time.perf_counter() - started) * 100

    return one_round
