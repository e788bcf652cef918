"""An acknowledged move is in the log exactly once, whatever happens to the process."""

import random
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx

from puzzle_runtime.classic.rules.cut import Cut
from puzzle_runtime.classic.rules.layout import Layout, Move
from support.programs import wait_until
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
