"""Locks that hold across all of a site's processes, and end with the process that took them.

On PostgreSQL they are advisory locks, since the processes may be on several machines.
"""

import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
from django.conf import settings
from django.db import connection
from filelock import FileLock, Timeout

MIGRATE = "migrate"
BACKUP = "backup"

_RETRY_S = 0.2
_TRY_LOCK = "SELECT pg_try_advisory_xact_lock(%s)"


@contextmanager
def site_lock(name: str) -> Iterator[None]:
    """Wait for the named lock and hold it. It is not re-entrant."""
    with _advisory_lock(name) if connection.vendor == "postgresql" else _file_lock(name):
        yield


def is_held(name: str) -> bool:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database"
                " WHERE locktype = 'advisory' AND objid = %s AND datname = current_database()",
                [_number(name)],
            )
            return cursor.fetchone() is not None
    # Testing the lock takes it briefly. Without the marker, another test could see it as held.
    if not _path(name, "held").exists():
        return False
    try:
        with FileLock(_path(name, "lock"), timeout=0):
            _path(name, "held").unlink(missing_ok=True)  # Its holder was killed.
            return False
    except Timeout:
        return True


@contextmanager
def _advisory_lock(name: str) -> Iterator[None]:
    """Held by an open transaction on a separate connection, which also works behind a pooler."""
    with connection.wrap_database_errors:
        own = psycopg.connect(**connection.get_connection_params())
    try:
        with connection.wrap_database_errors:
            # Polled, since a waiting statement would deadlock with CREATE INDEX CONCURRENTLY.
            while own.execute(_TRY_LOCK, [_number(name)]).fetchone() != (True,):
                own.rollback()
                time.sleep(_RETRY_S)
            own.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield
    finally:
        # Closing releases the lock too, but only a moment later.
        with suppress(psycopg.Error):
            own.rollback()
        own.close()


@contextmanager
def _file_lock(name: str) -> Iterator[None]:
    with FileLock(_path(name, "lock")):
        _path(name, "held").touch()
        try:
            yield
        finally:
            _path(name, "held").unlink(missing_ok=True)


def _number(name: str) -> int:
    return zlib.crc32(f"tilelight.{name}".encode()) >> 1


def _path(name: str, suffix: str) -> Path:
    return Path(settings.DATA_DIR, f"{name}.{suffix}")
