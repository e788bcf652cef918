"""Plain SQL for hot paths, where the ORM takes longer to build a statement than to run it."""

from collections.abc import Sequence, Sized
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def execute(sql: str, params: Sequence[Any]) -> list[tuple[Any, ...]]:
    """The rows of a statement that returns some. PostgreSQL keeps its plan, as SQLite does."""
    connection = connections[DEFAULT_DB_ALIAS]
    with getattr(connection, "preparing_cursor", connection.cursor)() as cursor:
        cursor.execute(sql, params)
        rows: list[tuple[Any, ...]] = cursor.fetchall()
    return rows


def execute_with_rows(sql: str, rows: Sequence[Sequence[Any]]) -> list[tuple[Any, ...]]:
    """`execute` for a statement that says `VALUES {rows}`."""
    marks = ", ".join(f"({placeholders(row)})" for row in rows)
    return execute(sql.format(rows=marks), [value for row in rows for value in row])


def placeholders(values: Sized) -> str:
    return ", ".join(["%s"] * len(values))


def insert_once(instance: Model, *, unique: str) -> bool:
    """Save a new row, with no signals, unless one has the same `unique` columns. True if it did.

    The ORM would need a savepoint or a read to learn whether the row existed.
    """
    meta = instance._meta
    connection = connections[DEFAULT_DB_ALIAS]
    quote = connection.ops.quote_name
    fields: list[Any] = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns = ", ".join(quote(field.column) for field in fields)
    values = [f.get_db_prep_save(getattr(instance, f.attname), connection) for f in fields]
    rows = execute(
        f"INSERT INTO {quote(meta.db_table)} ({columns}) VALUES ({placeholders(values)})"
        f" ON CONFLICT ({unique}) DO NOTHING RETURNING {meta.pk.column}",
        values,
    )
    if rows:
        instance.pk, instance._state.adding = rows[0][0], False
    return bool(rows)
