"""Things break under load, and nothing that was acknowledged is lost or doubled.

FAULT_ROUNDS=20 runs more rounds, each in another order.
"""

import os
import random
import signal
from contextlib import contextmanager

import pytest

from support.programs import wait_until
from tests.production.deployments import PATIENCE_S
from tests.production.load import Load
from tests.production.visitors import Visitor, next_run

pytestmark = pytest.mark.xdist_group("production")

ROUNDS = int(os.environ.get("FAULT_ROUNDS", "1"))
STARTER_POINTS = 10


@contextmanager
def stopped(server, how):
    server.process.send_signal(how)
    server.process.wait()
    try:
        yield
    finally:
        server.start()


def kill_a_web_process(cluster, load, chance):
    web = chance.choice(cluster.webs)
    web.kill()
    web.start()
    web.ready()


def kill_the_workers(cluster, load, chance):
    cutting = "works_picture WHERE status = 'processing' AND tries > 0"
    wait_until(lambda: cluster.site.count(cutting), PATIENCE_S)
    for worker in cluster.workers:
        worker.kill()
    for worker in cluster.workers:
        worker.start()


def restart_redis(cluster, load, chance):
    with stopped(cluster.redis, signal.SIGKILL):
        load.carries_on()


def restart_postgresql(cluster, load, chance):
    # SIGQUIT is its immediate shutdown: the next start recovers as from a crash.
    with stopped(cluster.postgres, signal.SIGQUIT):
        pass


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_a_round_of_faults_loses_nothing_and_doubles_nothing(cluster, seed):
    site, chance = cluster.site, random.Random(seed)
    faults = [kill_a_web_process, kill_the_workers, restart_redis, restart_postgresql]
    chance.shuffle(faults)
    with Load([web.url for web in cluster.webs], cluster.work) as load:
        load.carries_on()
        for fault in faults:
            site.run_out_of_time(Visitor(cluster.webs[0].url).as_guest().start(cluster.work))
            fault(cluster, load, chance)
            load.carries_on()

    if ROUNDS == 1:  # Skip the minute after which a picture counts as stuck.
        site.sql("UPDATE works_picture SET requeue_at_ms = 0, claimed_until_ms = 0")
    # Only the workers can do this, since nobody requests the runs or the pictures.
    overdue = "puzzle_runtime_attempt WHERE status = 'playing' AND deadline_ms = started_at_ms + 1"
    wait_until(lambda: not site.count(overdue), PATIENCE_S)
    wait_until(lambda: not site.count("works_picture WHERE status = 'processing'"), 2 * PATIENCE_S)

    check_games(site, load.games)
    check_uploads(load.uploads)
    assert "Every balance matches" in site.run("audit_wallets").stdout
    check_pushes(cluster)


def check_games(site, games):
    found = site.sql(
        """
        SELECT player_id, balance,
          (SELECT COUNT(*) FROM wallet_entry WHERE wallet_id = w.id AND kind = 'purchase'),
          (SELECT SUM(amount) FROM wallet_entry WHERE wallet_id = w.id AND kind = 'grant'),
          ARRAY(SELECT id FROM puzzle_runtime_run WHERE player_id = w.player_id),
          ARRAY(SELECT elapsed_ms FROM leaderboards_score
                WHERE player_id = w.player_id AND week = 0 AND NOT unaided_only)
        FROM wallet_wallet w
        """
    )
    by_player = {player_id: rest for player_id, *rest in found}
    # Every game was the same, so each earned the same: a reward paid twice would stand out.
    [granted] = {by_player[player.id][2] for player, _run in games}
    assert granted >= STARTER_POINTS
    for player, run in games:
        expected = [granted - 2, 2, granted, [run["runId"]], [run["currentLevel"]["elapsedMs"]]]
        assert by_player[player.id] == expected


def check_uploads(uploads):
    for creator, work_id, title in uploads:
        levels = creator.get(f"/api/works/{work_id}")["levels"]
        [level] = [level for level in levels if level["title"] == title]
        assert level["status"] == "ready"
        assert creator.download(level["grids"]["7"]["sheetUrl"]).endswith(b"\xff\xd9")


def check_pushes(cluster):
    for here, there in (cluster.webs, reversed(cluster.webs)):
        player = Visitor(here.url).as_guest()
        run = player.start(cluster.work)
        with player.watch(run, there.url) as socket:
            next_run(socket)
            player.clear(run)
            assert next_run(socket)["currentLevel"]["status"] == "cleared"


def test_without_redis_people_still_sign_up_play_buy_and_submit(cluster):
    web = cluster.webs[0]
    with stopped(cluster.redis, signal.SIGKILL):
        player = Visitor(web.url).as_account("without-redis")
        run = player.start(cluster.work)
        with player.watch(run) as socket:
            assert next_run(socket)["currentLevel"]["status"] == "playing"
            assert player.act(run, "props", kind="hint")["balance"] == STARTER_POINTS - 1
            assert player.clear(run)["leaderboard"]["me"]["player"]["userId"] == player.id
            wait_until(lambda: next_run(socket)["currentLevel"]["status"] == "cleared")
        health = web.health()
    assert (health.status_code, health.json()["status"]) == (200, "degraded")
    assert health.json()["redis"] == "down"


def test_a_socket_that_was_open_hears_pushes_again_after_redis_restarts(cluster):
    player = Visitor(cluster.webs[0].url).as_guest()
    run = player.start(cluster.work)
    with player.watch(run, cluster.webs[1].url) as socket:
        first = next_run(socket)
        with stopped(cluster.redis, signal.SIGKILL):
            pass

        def hears():
            player.act(run, "pause", paused=True)
            player.act(run, "pause", paused=False)
            try:
                return socket.recv(0.5)
            except TimeoutError:
                return None

        assert first["runId"] in wait_until(hears, PATIENCE_S)


def test_without_postgresql_the_site_says_so_and_its_first_request_afterwards_works(cluster):
    player = Visitor(cluster.webs[1].url).as_guest()
    run = player.start(cluster.work)
    with player.watch(run) as socket:
        next_run(socket)
        with stopped(cluster.postgres, signal.SIGINT):
            health = cluster.webs[0].health()
        player.clear(run)
        assert next_run(socket)["currentLevel"]["status"] == "cleared"
    assert (health.status_code, health.json()["database"]) == (503, "down")
    cluster.webs[0].ready()
