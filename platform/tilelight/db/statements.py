"""Plain SQL for hot paths, where the ORM takes longer to build a statement than to run it."""

from collections.abc import Iterable, Sequence, Sized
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


def save_columns(instance: Model, names: Iterable[str]) -> None:
    """`instance.save(update_fields=names)` for a row that is locked, and with no signals."""
    table, columns, values = _parts(instance, [instance._meta.get_field(name) for name in names])
    changes = ", ".join(f"{column} = %s" for column in columns)
    execute(f"UPDATE {table} SET {changes} WHERE id = %s RETURNING 1", [*values, instance.pk])


def insert_once(instance: Model, *, unique: str) -> bool:
    """Save a new row, with no signals, unless one has the same `unique` columns. True if it did.

    The ORM would need a savepoint or a read to learn whether the row existed.
    """
    meta = instance._meta
    fields = [field for field in meta.concrete_fields if field is not meta.auto_field]
    table, columns, values = _parts(instance, fields)
    rows = execute(
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({placeholders(values)})"
        f" ON CONFLICT ({unique}) DO NOTHING RETURNING {meta.pk.column}",
        values,
    )
    if rows:
        instance.pk, instance._state.adding = rows[0][0], False
    return bool(rows)


def _parts(instance: Model, fields: list[Any]) -> tuple[str, list[str], list[Any]]:
    connection = connections[DEFAULT_DB_ALIAS]
    quote = connection.ops.quote_name
    return (
        quote(instance._meta.db_table),
        [quote(field.column) for field in fields],
        [field.get_db_prep_save(getattr(instance, field.attname), connection) for field in fields],
    )
