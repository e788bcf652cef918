"""An acknowledged move is in the log once, and pages agree, whatever happens to the servers."""

import json
import random
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from puzzle_runtime.classic.rules.cut import Cut
from puzzle_runtime.classic.rules.layout import Layout, Move
from support.programs import ROOT, require, wait_until
from support.tables import TABLES, move_home
from tests.production.deployments import PATIENCE_S
from tests.production.visitors import Visitor


def test_every_acknowledged_move_survives_sigkill_once(deploy):
    web = deploy().serve().ready()
    player = Visitor(web.url).as_account("puzzler")
    level_id = player.publish()["levels"][0]["levelId"]
    table = player.call("POST", TABLES, {"levelId": level_id, "pieces": 100})
    url, rng = f"{TABLES}/{table['tableId']}", random.Random(1)
    acknowledged, stop = [], threading.Event()

    def is_acknowledged(move):
        try:
            return player.call("POST", f"{url}/moves", {"clientId": "phone", "moves": [move]})
        except httpx.TransportError:
            return None

    def play():
        while not stop.is_set():
            move = {"n": len(acknowledged) + 1, **move_home(table, rng.randrange(1, 100))}
            move["x"] += rng.randint(-40, 40)
            wait_until(lambda move=move: is_acknowledged(move), PATIENCE_S)
            acknowledged.append(move)

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        for count in (60, 150, 170):
            wait_until(lambda count=count: playing.done() or len(acknowledged) > count, PATIENCE_S)
            if count < 170:
                web.kill()
                web.start()
        stop.set()
        playing.result()

    log = player.get(f"{url}/moves")["results"]
    assert [{name: move[name] for name in acknowledged[0]} for move in log] == acknowledged
    layout = Layout(Cut(10, 10, 100), table["pieces"])
    for move in log:
        layout.apply(Move(move["piece"], move["x"], move["y"], 0))
    assert player.get(url)["pieces"] == [list(piece) for piece in layout.pieces()]


@pytest.mark.xdist_group("production")
def test_a_shared_table_ends_the_same_everywhere_through_a_kill_and_a_restart_of_redis(cluster):
    host = Visitor(cluster.webs[0].url).as_guest()
    level_id = cluster.work["levels"][0]["levelId"]
    table = host.call("POST", TABLES, {"levelId": level_id, "pieces": 100})
    url = f"{TABLES}/{table['tableId']}"
    code = host.call("POST", f"{url}/invite", {})["code"]
    players = []
    for web in cluster.webs * 2:
        token = Visitor(web.url).call("POST", "/api/rooms/join", {"code": code})["token"]
        players.append({"url": web.url, "authorization": f"Bearer {token}"})

    def play_on():
        seq = host.get(url)["seq"]
        wait_until(lambda: host.get(url)["seq"] > seq + 20, PATIENCE_S)

    script = ROOT / "tests/production/shared_table.js"
    node = [require("node", package="nodejs"), "--experimental-websocket", script]
    command = [*node, json.dumps({"table": table, "players": players})]
    pages = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    try:
        play_on()
        cluster.webs[1].kill()
        cluster.webs[1].start()
        cluster.webs[1].ready()
        cluster.redis.process.kill()
        cluster.redis.process.wait()
        try:
            play_on()
        finally:
            cluster.redis.start()
        play_on()
        result = json.loads(pages.communicate(timeout=PATIENCE_S)[0])
    finally:
        pages.kill()

    final = host.get(url)
    assert (final["seq"], final["groups"] < 100) == (result["made"], True)
    assert result["shown"] == [final["pieces"]] * 4
