"""Plain SQL for hot paths, where the ORM takes longer to build a statement than to run it."""

from collections.abc import Iterator, Sequence, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

Statement = tuple[str, Sequence[Any]]

_held_writes: ContextVar[list[Statement] | None] = ContextVar("held_writes", default=None)


@contextmanager
def sent_together() -> Iterator[None]:
    """Saves round trips to PostgreSQL, for statements that do not depend on each other.

    Each `write` and `update` is held, and sent as part of the next `execute` or at the end. So
    nothing inside may count on seeing them, and no two may change the same row. They are joined by
    a WITH clause, so the statement that takes them along must not begin with one.
    """
    if connection.vendor != "postgresql" or _held_writes.get() is not None:
        yield
        return
    held: list[Statement] = []
    token = _held_writes.set(held)
    try:
        yield
        if held:
            _run(*held.pop())
    finally:
        _held_writes.reset(token)


def execute(sql: str, params: Sequence[Any]) -> list[tuple[Any, ...]]:
    """The rows of a statement that returns some. PostgreSQL keeps its plan, as SQLite does."""
    return _run(sql, params, fetch=True)


def write(sql: str, params: Sequence[Any]) -> None:
    """For a statement that returns no rows."""
    if (held := _held_writes.get()) is None:
        _run(sql, params)
    else:
        held.append((sql, params))


def with_rows(sql: str, rows: Sequence[Sequence[Any]]) -> Statement:
    """Fills a statement that says `VALUES {rows}`."""
    marks = ", ".join(f"({placeholders(row)})" for row in rows)
    return sql.format(rows=marks), [value for row in rows for value in row]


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
    write(*_update(instance, names))


def update_all(instances: Sequence[Model], names: Sequence[str]) -> None:
    """`update` for any number of rows of one model."""
    database = connections[DEFAULT_DB_ALIAS]
    if statements := [_for_driver(database, *_update(row, names)) for row in instances]:
        text = statements[0][0]
        _cursor(database, text).executemany(text, [params for _text, params in statements])


def _run(sql: str, params: Sequence[Any], *, fetch: bool = False) -> list[tuple[Any, ...]]:
    if held := _held_writes.get():
        steps = ", ".join(f"step_{number} AS ({text})" for number, (text, _) in enumerate(held))
        sql = f"WITH {steps} {sql}"
        params = [*(value for _, values in held for value in values), *params]
        held.clear()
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


def _update(instance: Model, names: Sequence[str]) -> Statement:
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
