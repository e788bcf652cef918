"""Loading many rows. Model instances would be most of the cost of millions."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import Model


@contextmanager
def loading() -> Iterator[None]:
    """A transaction in which PostgreSQL checks no foreign keys and fires no triggers."""
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL session_replication_role = replica")
        yield


def insert(model: type[Model], columns: str, rows: Iterable[tuple[Any, ...]]) -> None:
    table = f"{model._meta.db_table} ({columns})"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            marks = ", ".join("%s" for _ in columns.split(","))
            cursor.executemany(f"INSERT INTO {table} VALUES ({marks})", list(rows))


def insert_all(instances: Sequence[Model]) -> None:
    """`bulk_create` for instances of one model that already have their primary keys."""
    database, fields = connections[DEFAULT_DB_ALIAS], instances[0]._meta.concrete_fields
    insert(
        type(instances[0]),
        ", ".join(field.attname for field in fields),
        (
            tuple(field.get_db_prep_save(getattr(row, field.attname), database) for field in fields)
            for row in instances
        ),
    )


def analyse() -> None:
    """As autovacuum would have by the time that a real site held these rows."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
