"""Players who keep playing through faults, and note what the site acknowledged."""

import itertools
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx

from support.moves import RUNS
from support.programs import wait_until
from tests.production.deployments import PATIENCE_S
from tests.production.visitors import Visitor, new_key, picture


class Persistent(Visitor):
    """Like a page behind a load balancer: repeats a call with the same key until it is answered."""

    def __init__(self, urls):
        self.urls = itertools.cycle(urls)
        super().__init__(next(self.urls))

    def send(self, method, path, **options):
        deadline = time.monotonic() + PATIENCE_S
        while (response := self.send_once(method, path, **options)) is None:
            assert time.monotonic() < deadline, f"{method} {path} was never answered"
            time.sleep(0.1)
        return response

    def send_once(self, method, path, **options):
        self.url = next(self.urls)
        try:
            response = super().send(method, path, **options)
        except httpx.TransportError:
            return None
        return None if response.status_code == 503 else response


class Load:
    """Runs while it is entered. Any reply but a success or a 503 fails the test."""

    def __init__(self, urls, work, players=3):
        self.urls, self.work = urls, work
        self.games = []  # (player, run), after two purchases and a clear
        self.uploads = []  # (creator, work id, title)
        self._stopping = threading.Event()
        self._jobs = [self._play] * players + [self._upload]

    def __enter__(self):
        self._pool = ThreadPoolExecutor(len(self._jobs))
        self._futures = [self._pool.submit(job) for job in self._jobs]
        return self

    def __exit__(self, *error):
        self._stopping.set()
        self._pool.shutdown()
        for future in self._futures:
            future.result()

    def carries_on(self):
        """Wait until whole games and an upload have been acknowledged from now on."""
        games, uploads = len(self.games) + len(self._jobs), len(self.uploads) + 1

        def further():
            for future in self._futures:
                if future.done():
                    future.result()
            return len(self.games) >= games and len(self.uploads) >= uploads

        wait_until(further, PATIENCE_S)

    def _play(self):
        while not self._stopping.is_set():
            player = Persistent(self.urls).as_guest()
            run = player.start(self.work)
            for kind in ("hint", "freezeTime"):
                order = {"json": {"levelIndex": 1, "kind": kind}, "headers": new_key()}
                # Twice, as after a reply that was lost.
                for _ in range(2):
                    reply = player.send("POST", f"{RUNS}/{run['runId']}/props", **order)
                    assert reply.raise_for_status().json()["outcome"] == "used"
            self.games.append((player, player.clear(run)))
            player.client.close()

    def _upload(self):
        creator = Persistent(self.urls).as_guest()
        for number in itertools.count():
            if number % 20 == 0:
                work_id = creator.new_work()
            # An upload has no key, so one that goes unanswered is not sent again.
            response = creator.send_once(
                "POST",
                f"/api/works/{work_id}/levels",
                files={"picture": ("picture.jpg", picture(number))},
                data={"title": f"Upload {number}"},
            )
            if response is not None:
                self.uploads.append((creator, work_id, response.raise_for_status().json()["title"]))
            # No more than one picture for every few games, so that workers keep up on any machine.
            games = len(self.games) + 4
            while len(self.games) < games and not self._stopping.wait(0.05):
                pass
            if self._stopping.is_set():
                return
