"""A query's rows as one value, so that one statement can read what would take several."""

from typing import Any

import orjson
from django.db.models import QuerySet, Subquery, TextField

Row = dict[str, Any]


class JsonRows(Subquery):
    """The text of `queryset.values(*fields, **expressions)`, for `rows_in`.

    The rows come in any order. Each column is text, a number or a truth value, which SQLite gives
    as 0 or 1.
    """

    template = "(SELECT json_agg(listed)::text FROM (%(subquery)s) listed)"

    def __init__(self, queryset: QuerySet[Any, Any], *fields: str, **expressions: Any) -> None:
        super().__init__(queryset.values(*fields, **expressions), output_field=TextField())
        self.names = [*fields, *expressions]

    def as_sqlite(self, compiler: Any, connection: Any) -> Any:
        pairs = ", ".join(f"'{name}', \"{name}\"" for name in self.names)
        template = f"(SELECT json_group_array(json_object({pairs})) FROM (%(subquery)s))"
        return self.as_sql(compiler, connection, template=template)


def rows_in(text: str | None) -> list[Row]:
    rows: list[Row] = orjson.loads(text) if text else []
    return rows
