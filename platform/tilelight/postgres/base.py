"""Django's PostgreSQL backend, with a pool that recovers from a server restart at once.

The stock health check costs every request a round trip, and after a restart it finds the dead
connections one at a time, with a growing pause between them.
"""

import selectors
from typing import Any

from django.db.backends.postgresql import base

# select() cannot watch a descriptor above 1023, which a process full of sockets soon has.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        if self.pool is None or not _has_spoken(connection.fileno()):
            return connection
        self.pool.putconn(connection)
        self.pool.check()
        return super().get_new_connection(conn_params)


def _has_spoken(descriptor: int) -> bool:
    """A server has little to say to an idle connection but goodbye."""
    with _Selector() as selector:
        selector.register(descriptor, selectors.EVENT_READ)
        return bool(selector.select(timeout=0))
