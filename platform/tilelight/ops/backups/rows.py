"""A table as JSON lines: the column names, then an array for each row."""

import base64
import datetime
import json
from itertools import islice
from typing import IO, Any

from django.db import connection
from django.db.models import Field, JSONField, Model

from tilelight.db.statements import placeholders
from tilelight.ops.backups.archive import BackupError

_BATCH = 500


def write_rows(model: type[Model], file: IO[bytes]) -> int:
    fields = _fields(model)
    rows = model._base_manager.order_by().values_list(*(field.attname for field in fields.values()))
    encode = json.JSONEncoder(separators=(",", ":"), default=_as_text).encode
    file.write(f"{encode(list(fields))}\n".encode())
    count = 0
    for row in rows.iterator(_BATCH):
        file.write(f"{encode(row)}\n".encode())
        count += 1
    return count


def read_rows(model: type[Model], file: IO[bytes]) -> int:
    """Insert the rows as they are. Not through `save`, which would fill in dates of its own."""
    table, known, quote = model._meta.db_table, _fields(model), connection.ops.quote_name
    columns = json.loads(file.readline())
    if sorted(columns) != sorted(known):
        raise BackupError(f"the columns of {table} are not those that its migrations make.")
    fields = [known[column] for column in columns]
    insert = (
        f"INSERT INTO {quote(table)} ({', '.join(map(quote, columns))})"
        f" VALUES ({placeholders(columns)})"
    )
    count = 0
    with connection.cursor() as cursor:
        while lines := list(islice(file, _BATCH)):
            cursor.executemany(
                insert, [list(map(_for_database, fields, json.loads(line))) for line in lines]
            )
            count += len(lines)
    return count


def _fields(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    fields = model._meta.local_concrete_fields
    return {str(field.column): field for field in fields if not field.generated}


def _as_text(value: object) -> str:
    """The form that the value's field reads back with `to_python`."""
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return str(value)


def _for_database(field: "Field[Any, Any]", value: Any) -> Any:
    if value is None and isinstance(field, JSONField) and not field.null:
        return connection.ops.adapt_json_value(None, None)  # JSON's null, not SQL's.
    return field.get_db_prep_save(field.to_python(value), connection)
