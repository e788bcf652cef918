"""200 players on one work against 200 on different works, and two web processes against one."""

import asyncio
import os
import statistics
import time

from django.db.models import Sum

from bench.bulk import analyse
from bench.client import Call, send_all
from bench.players import Player, add_games, add_players, clock_at_one_minute
from bench.processes import Server, cpu_seconds, tilelight
from bench.scratch import Site
from bench.throughput.cases import with_moves
from bench.verdicts import at_least, at_most
from puzzle_runtime.leaderboards.plays import count_waiting_plays
from puzzle_runtime.tiles.results import DAILY_REWARD_CAP, REWARD_KIND
from support.moves import RUNS
from support.works import make_work
from tilelight.wallet.audit import find_faults
from tilelight.wallet.models import Entry
from works.models import Level, Work

PLAYERS = 200
CONNECTIONS = 32
# For the web processes, the database and this program.
CORES_FOR_TWO_PROCESSES = 4


def measure(site: Site, size: float) -> None:
    rounds, players = max(2, min(4, round(4 * size))), add_players(PLAYERS)
    works = [make_work(creator.user) for creator in add_players(PLAYERS + rounds + 1)]
    levels = list(Level.objects.filter(work__in=works, position=1).select_related("work"))
    spread, popular = levels[:PLAYERS], levels[PLAYERS:]
    # Each round has its own popular work, and gives each player another of the spread ones.
    turns = [
        (_calls(players, [level] * PLAYERS), _calls(players, spread[n:] + spread[:n]))
        for n, level in enumerate(popular)
    ]
    analyse()
    print(f"\nThe {site}: {PLAYERS} players, {rounds} rounds on {CONNECTIONS} connections")
    with tilelight(workers=2 if site.kind == "production" else 1) as server:
        for name in ("starts", "first clears"):
            rates = [[_rate(server, calls[name]) for calls in turn] for turn in turns][1:]
            ratio = statistics.median(one / many for one, many in rates)
            print(f"  {name} on one work against many: {ratio:.2f}x  {at_least(0.8, ratio)}")
    _check_totals(popular, rounds + 1)
    if site.kind == "production":
        signed_in = [Call("GET", "/", player.by_session()) for player in players] * 3
        # The parameter takes a request past the remembered page.
        rendered = [Call("GET", "/?utm_source=bench")] * PLAYERS
        with tilelight() as one, tilelight(workers=2) as two:
            _compare_processes(
                site, one, two, "a plaza that is rendered each time", rendered, rounds
            )
            _compare_processes(site, one, two, "the signed-in plaza", signed_in, rounds)


def _calls(players: list[Player], levels: list[Level]) -> dict[str, list[Call]]:
    games = add_games(zip(players, levels, strict=True), clock_at_one_minute())
    return {
        "starts": [
            Call("POST", RUNS, game.player.by_token, {"workId": game.attempt.work_id})
            for game in games
        ],
        "first clears": list(with_moves("POST", "clear", games)),
    }


def _rate(server: Server, calls: list[Call]) -> float:
    started = time.perf_counter()
    asyncio.run(send_all(server.port, calls, connections=CONNECTIONS))
    return len(calls) / (time.perf_counter() - started)


def _check_totals(popular: list[Level], turns: int) -> None:
    count_waiting_plays()
    plays = Work.objects.aggregate(all=Sum("play_count"))["all"]
    rewards = Entry.objects.filter(asset_kind=REWARD_KIND).count()
    due = 3 * PLAYERS * turns + len(popular) * DAILY_REWARD_CAP
    wrong = abs(plays - 2 * PLAYERS * turns) + abs(rewards - due) + len(list(find_faults()))
    print(f"  {plays} plays, {rewards} rewards; miscounted {wrong}  {at_most(0, wrong)}")


def _compare_processes(
    site: Site, one: Server, two: Server, name: str, pages: list[Call], rounds: int
) -> None:
    rates = [(_rate(one, pages), _rate(two, pages)) for _ in range(rounds + 1)][1:]
    pids, started = [two.pid, *site.backing_pids], time.perf_counter()
    before = cpu_seconds(pids) + time.process_time()
    _rate(two, pages)
    cores = (cpu_seconds(pids) + time.process_time() - before) / (time.perf_counter() - started)
    ratio = statistics.median(both / alone for alone, both in rates)
    has_cores = (os.cpu_count() or 1) >= CORES_FOR_TWO_PROCESSES
    verdict = (
        at_least(1.6, ratio)
        if has_cores or ratio >= 1.6
        else f"needs {CORES_FOR_TWO_PROCESSES} cores"
    )
    print(f"  {name} on two processes against one: {ratio:.2f}x", end="")
    print(f", with {cores:.1f} cores busy  {verdict}")
