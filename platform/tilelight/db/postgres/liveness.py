"""Gives up on a PostgreSQL server that is frozen: it keeps its connections open and never answers.

The server's own timeouts cannot help, and a limit on all queries would stop migrations and backups.
So a query that hears nothing for a while tests the server on a new connection. If the test gets an
answer, the query is only slow, and goes on waiting.
"""

import threading
import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

SILENCE_S = 4
PROBE_S = 3
PROBE_PAUSE_S = 1

Result = TypeVar("Result")


class ServerFrozen(psycopg.OperationalError):
    def __init__(self) -> None:
        super().__init__("The database server is not answering.")


class _TimedConnection(psycopg.Connection[Any]):
    """Closes itself when the server has been silent for `silence_s` and `_may_wait` says no."""

    silence_s = PROBE_S

    def wait(self, gen: PQGen[Result], *args: Any, **kwargs: Any) -> Result:
        return super().wait(self._timed(gen), *args, **kwargs)

    def _may_wait(self) -> bool:
        return False

    def _timed(self, steps: PQGen[Result]) -> PQGen[Result]:
        silent_since = None
        try:
            state = next(steps)
            while True:
                # psycopg resumes this ten times a second, with a false value if nothing arrived.
                ready = yield state
                if ready:
                    silent_since = None
                elif silent_since is None:
                    silent_since = time.monotonic()
                elif time.monotonic() - silent_since > self.silence_s:
                    if not self._may_wait():
                        self.pgconn.finish()
                        raise ServerFrozen
                    silent_since = None
                state = steps.send(ready)
        except StopIteration as finished:
            return finished.value  # type: ignore[no-any-return]


class WatchedConnection(_TimedConnection):
    silence_s = SILENCE_S

    def _may_wait(self) -> bool:
        return server.probe({**self.info.get_parameters(), "password": self.info.password})


class Server:
    """What this process knows of the server. While it is frozen, new requests fail at once."""

    def __init__(self) -> None:
        self._frozen_at: float | None = None
        self._parameters: dict[str, Any] = {}
        self._probing = threading.Lock()

    def probe(self, parameters: dict[str, Any]) -> bool:
        """Whether the server answers. A refusal is an answer."""
        self._parameters = parameters | {"connect_timeout": PROBE_S}
        try:
            with _TimedConnection.connect(autocommit=True, **self._parameters) as connection:
                # A pooler accepts connections by itself, so only a query reaches the server.
                connection.execute("SELECT 1")
        except (psycopg.errors.ConnectionTimeout, ServerFrozen):
            self._frozen_at = time.monotonic()
            return False
        except psycopg.OperationalError:
            pass
        self._frozen_at = None
        return True

    def require_not_frozen(self) -> None:
        """One caller at a time tests a frozen server again."""
        frozen_at = self._frozen_at
        if frozen_at is None:
            return
        if time.monotonic() - frozen_at > PROBE_PAUSE_S and self._probing.acquire(blocking=False):
            try:
                if self.probe(self._parameters):
                    return
            finally:
                self._probing.release()
        raise ServerFrozen


server = Server()
