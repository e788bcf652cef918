"""Django's PostgreSQL backend, with prepared statements and a pool that recovers at once.

The stock health check costs every request a round trip, and after a server restart it finds the
dead connections one at a time, with a growing pause between them.

Behind a pooler in transaction mode, each transaction may get another server session. With the
database's TRANSACTION_POOLER setting, nothing is kept in a session.
"""

import selectors
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import Any, Self

import psycopg
from django.db.backends.postgresql import base, operations
from psycopg.types.json import Jsonb

from tilelight.db.postgres import liveness

# select() cannot watch a descriptor above 1023, which a process full of sockets soon has.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)

# For our own sessions, unless the operator has chosen a value or the server lacks ours.
SESSION_DEFAULTS = {
    # The server may otherwise plan a prepared statement on every call, which can take ten times
    # as long as running it. So a prepared query must have one plan that suits any player.
    "plan_cache_mode": "force_generic_plan",
    # The default is for spinning disks, and reads a table of a few thousand rows to find twenty.
    "random_page_cost": "1.1",
    # For long lists of moves, and tables' checkpoints. It is several times quicker than pglz.
    "default_toast_compression": "lz4",
}
_SET_DEFAULTS = """
    SELECT set_config(name, value, false)
    FROM pg_settings JOIN jsonb_each_text(%s) ON key = name
    WHERE source = 'default' AND (enumvals IS NULL OR value = ANY(enumvals))
"""


class DatabaseOperations(operations.DatabaseOperations):
    def last_executed_query(self, cursor: Any, sql: Any, params: Any) -> Any:
        # psycopg keeps no text of a statement that it ran by name.
        return super().last_executed_query(cursor, sql, params) or sql


class _PooledConnection(liveness.WatchedConnection):
    @cached_property
    def cursor_for(self) -> Callable[[str], psycopg.RawCursor[Any]]:
        """A cursor that repeats one statement keeps its converters, which take long to set up."""
        return lru_cache(self.prepared_max)(lambda sql: psycopg.RawCursor(self))

    @classmethod
    def connect(cls, *args: Any, **kwargs: Any) -> Self:
        connection = super().connect(*args, **kwargs)
        is_behind_pooler = connection.prepare_threshold is None
        if not is_behind_pooler:
            connection.execute(_SET_DEFAULTS, [Jsonb(SESSION_DEFAULTS)], prepare=False)
        return connection


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = DatabaseOperations
    _is_kept = False

    def __init__(self, settings_dict: dict[str, Any], *args: Any, **kwargs: Any) -> None:
        super().__init__(settings_dict, *args, **kwargs)
        if pool := settings_dict["OPTIONS"].get("pool"):
            pool["connection_class"] = _PooledConnection

    @property
    def is_behind_pooler(self) -> bool:
        return bool(self.settings_dict.get("TRANSACTION_POOLER"))

    def get_connection_params(self) -> dict[str, Any]:
        # This affects only `preparing_cursor`: the ORM's cursors never prepare a statement.
        threshold = None if self.is_behind_pooler else 0
        return {**super().get_connection_params(), "prepare_threshold": threshold}

    def chunked_cursor(self) -> Any:
        # DISABLE_SERVER_SIDE_CURSORS would also stop streaming inside a transaction, where it
        # is safe and where a backup needs it.
        if self.is_behind_pooler and not self.in_atomic_block:
            return self.cursor()
        return super().chunked_cursor()

    def preparing_cursor(self, sql: str) -> Any:
        """For one statement, which the server parses and plans once. Leave it open.

        The statement names its parameters as $1, $2 and so on.
        """
        if self.connection is None:
            self.ensure_connection()
        with self.wrap_database_errors:
            return self._prepare_cursor(self.connection.cursor_for(sql))  # type: ignore[attr-defined]

    @contextmanager
    def kept_between_requests(self) -> Iterator[None]:
        """For requests that follow each other at once. A sound connection stays out of the pool."""
        self._is_kept = True
        try:
            yield
        finally:
            self._is_kept = False
            self.close_if_unusable_or_obsolete()

    def close_if_unusable_or_obsolete(self) -> None:
        if self.errors_occurred or not (self._is_kept and self.autocommit):
            super().close_if_unusable_or_obsolete()

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        liveness.server.require_not_frozen()
        connection = super().get_new_connection(conn_params)
        if self.pool is None or not _is_readable(connection.fileno()):
            return connection
        self.pool.putconn(connection)
        self.pool.check()
        return super().get_new_connection(conn_params)


def _is_readable(descriptor: int) -> bool:
    """A readable idle socket usually means that the server closed it."""
    with _Selector() as selector:
        selector.register(descriptor, selectors.EVENT_READ)
        return bool(selector.select(timeout=0))
