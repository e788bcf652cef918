"""Playing through the API, as a program would."""

import itertools

from support.moves import RUNS, solution

_keys = itertools.count()


class Game:
    """One run. Each call returns the response, and `run` follows the latest snapshot."""

    def __init__(self, client, work=None, *, run=None, **body):
        self.client = client
        if run is None:
            response = client.post(RUNS, {"workId": work.id, **body})
            assert response.status_code == 201, response.content
            run = response.json()
        self.run = run
        self.url = f"{RUNS}/{run['runId']}"

    @property
    def level(self):
        return self.run["currentLevel"]

    def fetch(self):
        self._follow(self.client.get(self.url))
        return self.level

    def post(self, action, headers=None, **body):
        body = {"levelIndex": self.run["currentLevelIndex"], **body}
        return self._follow(self.client.post(f"{self.url}/{action}", body, headers=headers))

    def pause(self, paused=True, **body):
        return self.post("pause", paused=paused, **body)

    def buy(self, kind="hint", key=None, **body):
        headers = {"Idempotency-Key": key or f"key-{next(_keys)}"}
        return self.post("props", headers, kind=kind, **body)

    def save(self, moves, **body):
        body = {"levelIndex": self.run["currentLevelIndex"], "moves": moves, **body}
        return self.client.put(f"{self.url}/moves", body)

    def solution(self):
        return solution(self.level["initialTiles"])

    def clear(self, clock=None, after_ms=20_000):
        if clock:
            clock.advance(after_ms)
        return self.post("clear", moves=self.solution())

    def _follow(self, response):
        if response.status_code == 200:
            self.run = response.json().get("run", response.json())
        return response
