"""Plain SQL for hot paths, where the ORM takes longer to build a statement than to run it."""

from collections.abc import Sequence, Sized
from functools import cache, lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

# A row, and the names of its fields to save.
Change = tuple[Model, Sequence[str]]


def execute(sql: str, params: Sequence[Any]) -> list[tuple[Any, ...]]:
    """The rows of a statement that returns some. PostgreSQL keeps its plan, as SQLite does."""
    return _run(sql, params, fetch=True)


def execute_with_rows(sql: str, rows: Sequence[Sequence[Any]]) -> list[tuple[Any, ...]]:
    """`execute` for a statement that says `VALUES {rows}`."""
    marks = ", ".join(f"({placeholders(row)})" for row in rows)
    return execute(sql.format(rows=marks), [value for row in rows for value in row])


def placeholders(values: Sized) -> str:
    return ", ".join(["%s"] * len(values))


def stored_values(instance: Model, names: Sequence[str]) -> list[Any]:
    """Some fields of a row, as a statement's parameters."""
    return _values(instance, [instance._meta.get_field(name) for name in names])


def with_marks(sql: str, marks: Sequence[str]) -> str:
    """The statement with each "%s" replaced by a mark, and each "%%" kept."""
    return sql.replace("%%", "%%%%") % tuple(marks)


def insert(instance: Model) -> None:
    """Save a new row, with no signals."""
    _insert(instance, "")


def insert_once(instance: Model, *, unique: str) -> bool:
    """`insert`, unless a row has the same `unique` columns. True if it did.

    The ORM would need a savepoint or a read to learn whether the row existed.
    """
    return _insert(instance, f"ON CONFLICT ({unique}) DO NOTHING")


def update(instance: Model, names: Sequence[str]) -> None:
    """Save some fields of a row, with no signals."""
    update_together((instance, names))


def update_together(*changes: Change) -> None:
    """`update` for a few different rows, with one wait for the database."""
    statements = [_update(instance, names) for instance, names in changes]
    if connection.vendor == "postgresql" and len(statements) > 1:
        *first, last = (sql for sql, _params in statements)
        steps = ", ".join(f"step_{number} AS ({sql})" for number, sql in enumerate(first))
        statements = [(f"WITH {steps} {last}", [p for _sql, params in statements for p in params])]
    for sql, params in statements:
        _run(sql, params)


def update_all(instances: Sequence[Model], names: Sequence[str]) -> None:
    """`update` for any number of rows of one model."""
    database = connections[DEFAULT_DB_ALIAS]
    if statements := [_for_driver(database, *_update(row, names)) for row in instances]:
        text = statements[0][0]
        _cursor(database, text).executemany(text, [params for _text, params in statements])


def _run(sql: str, params: Sequence[Any], *, fetch: bool = False) -> list[tuple[Any, ...]]:
    database = connections[DEFAULT_DB_ALIAS]
    text, values = _for_driver(database, sql, params)
    cursor = _cursor(database, text)
    cursor.execute(text, values)
    with database.wrap_database_errors:
        return cursor.cursor.fetchall() if fetch else []


def _cursor(database: Any, text: str) -> Any:
    return database.preparing_cursor(text) if database.vendor == "postgresql" else database.cursor()


def _for_driver(database: Any, sql: str, params: Sequence[Any]) -> tuple[str, Any]:
    text, names = _numbered(sql, len(params), database.vendor)
    return text, dict(zip(names, params, strict=True)) if names else params


@lru_cache(maxsize=512)
def _numbered(sql: str, count: int, vendor: str) -> tuple[str, list[str]]:
    """The statement, and its parameters' names if they need any.

    Given "%s", Django and psycopg may search the text on every call, which takes longer than most
    of these statements do.
    """
    if vendor == "postgresql":
        return sql % tuple(f"${number + 1}" for number in range(count)), []
    names = [f"p{number}" for number in range(count)]
    return with_marks(sql, [f"%({name})s" for name in names]), names


def _update(instance: Model, names: Sequence[str]) -> tuple[str, list[Any]]:
    sql, fields = _update_sql(type(instance), tuple(names))
    return sql, [*_values(instance, fields), instance.pk]


def _insert(instance: Model, on_conflict: str) -> bool:
    sql, fields = _insert_sql(type(instance), on_conflict)
    rows = execute(sql, _values(instance, fields))
    if rows:
        instance.pk, instance._state.adding = rows[0][0], False
    return bool(rows)


@cache
def _insert_sql(model: type[Model], on_conflict: str) -> tuple[str, list[Any]]:
    meta = model._meta
    fields: list[Any] = [field for field in meta.concrete_fields if field is not meta.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    sql = f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({placeholders(fields)})'
    return f"{sql} {on_conflict} RETURNING {meta.pk.column}", fields


@cache
def _update_sql(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    meta = model._meta
    fields: list[Any] = [meta.get_field(name) for name in dict.fromkeys(names)]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{meta.db_table}" SET {changes} WHERE {meta.pk.column} = %s', fields


def _values(instance: Model, fields: list[Any]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [f.get_db_prep_save(getattr(instance, f.attname), database) for f in fields]
