"""One of the two sites, in a process of its own."""

import gc
import random
import time
from multiprocessing.connection import Connection

from django.core.cache import cache
from django.test import Client

from bench.scratch import scratch_site


def answer(kind: str, works: int, pipe: Connection) -> None:
    """For each address from the pipe, send back how many milliseconds the request took."""
    with scratch_site(kind):
        from bench.scale.filling import fill  # It imports models.

        site, client, rng = fill(works), Client(), random.Random(2)
        gc.collect()
        while address := pipe.recv():
            asks_own_rank = "{level}" in address
            headers = rng.choice(site.ranked_players).by_token if asks_own_rank else {}
            address = address.format(work=rng.choice(site.work_ids), level=site.crowded_level_id)
            cache.clear()
            started = time.perf_counter()
            response = client.get(address, headers=headers)
            took_ms = (time.perf_counter() - started) * 1000
            assert response.status_code == 200, (address, response.status_code)
            assert not asks_own_rank or response.json()["me"], address
            pipe.send(took_ms)
