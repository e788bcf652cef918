"""Queries that are compiled once. On a hot path, building SQL costs more than running it."""

from collections.abc import Callable, Sequence
from functools import lru_cache, wraps
from inspect import signature
from typing import Any, ParamSpec, TypeVar

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS
from django.db.models import QuerySet, Value, query

from tilelight.db.statements import execute

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")


class _Slot(str):
    """Stands for an argument, or one item of it. As text, it passes through a field unchanged."""


def prepared(build: Callable[Arguments, QuerySet[Any, Row]]) -> Callable[Arguments, list[Row]]:
    """Turn a function that builds a queryset into one that returns its rows, freshly read.

    The function runs once, with placeholders for its arguments. So it may only hand them to the
    ORM, never branch or compute on them. Each is a string, a number, a boolean, or a list of
    strings for `__in`; a list of another length compiles another query.
    """
    names = list(signature(build).parameters)

    @lru_cache(maxsize=128)
    def compiled(list_lengths: tuple[tuple[str, int], ...]) -> _Select | None:
        slots: dict[str, Any] = {name: Value(_Slot(name)) for name in names}
        for name, length in list_lengths:
            slots[name] = [_Slot(f"{name}[{place}]") for place in range(length)]
        try:
            return _Select(build(**slots))  # type: ignore[call-arg]
        except EmptyResultSet:
            return None

    @wraps(build)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> list[Row]:
        values = dict(zip(names, args, strict=False), **kwargs)
        lists = {name: value for name, value in values.items() if isinstance(value, list)}
        for name, items in lists.items():
            values |= {f"{name}[{place}]": item for place, item in enumerate(items)}
        select = compiled(tuple((name, len(items)) for name, items in lists.items()))
        return select.rows(values) if select else []

    return run


class _Select:
    """What Django works out each time that it iterates over a queryset, kept."""

    def __init__(self, queryset: Any) -> None:
        self._compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self._params = self._compiler.as_sql()
        columns = [column for column, _sql, _alias in self._compiler.select]
        self._converters = self._compiler.get_converters(columns)
        self._shape = _shape_of_rows(queryset, self._compiler)

    def rows(self, values: dict[str, Any]) -> list[Any]:
        rows = execute(self._sql, [values[p] if isinstance(p, _Slot) else p for p in self._params])
        return [self._shape(row) for row in self._compiler.apply_converters(rows, self._converters)]


def _shape_of_rows(queryset: Any, compiler: Any) -> Callable[[Sequence[Any]], Any]:
    if queryset._iterable_class is query.ValuesIterable:
        return lambda row: dict(zip(queryset._fields, row, strict=True))
    if queryset._iterable_class is not query.ModelIterable or compiler.annotation_col_map:
        raise TypeError("Only model instances and values(...) with named fields can be prepared.")
    own = compiler.klass_info["select_fields"]
    names = [compiler.select[column][0].target.attname for column in own]
    internals: Any = query  # The stubs describe a later Django.
    joined = internals.get_related_populators(
        compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS
    )

    def instance(row: Sequence[Any]) -> Any:
        found = queryset.model.from_db(DEFAULT_DB_ALIAS, names, row[own[0] : own[-1] + 1])
        for relation in joined:
            relation.populate(row, found)
        return found

    return instance
