"""Queries that are compiled once. On a hot path, building SQL costs more than running it.

This is the only module that calls the ORM's private parts. Use it only where a benchmark needs it.
"""

import dis
from collections.abc import Callable, Sequence
from functools import lru_cache, wraps
from inspect import signature
from typing import Any, NoReturn, ParamSpec, TypeVar

import django
from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS
from django.db.models import QuerySet, Value, query

from tilelight.db.statements import execute

Arguments = ParamSpec("Arguments")
Row = TypeVar("Row")

# On any other version, a prepared function runs its queryset in the ordinary way.
CHECKED_DJANGO_VERSIONS = {(5, 2), (6, 0), (6, 1)}

_MARK = "<~prepared~>"
_MISUSE = "A prepared query may only pass its arguments to the ORM, but this one uses a value."


class _Slot(str):
    """An argument's place among the SQL parameters. As text, a field leaves it unchanged."""


class _Placeholder:
    """What a builder gets for an argument or a list item. Any use of its value is a TypeError.

    Python itself refuses arithmetic, ordering, indexing and conversion to a number.
    """

    def __init__(self, expression: Value | _Slot) -> None:
        self._expression = expression

    def resolve_expression(self, *args: Any, **kwargs: Any) -> Any:
        if isinstance(self._expression, _Slot):
            return self._expression
        return self._expression.resolve_expression(*args, **kwargs)

    def _refuse(self, *args: Any) -> NoReturn:
        raise TypeError(_MISUSE)

    __bool__ = __eq__ = __ne__ = __hash__ = __str__ = __repr__ = __format__ = _refuse


def prepared(build: Callable[Arguments, QuerySet[Any, Row]]) -> Callable[Arguments, list[Row]]:
    """Turn a function that builds a queryset into one that returns its rows, freshly read.

    The function runs once, with placeholders for its arguments, and may only pass them to the ORM.
    Branching or computing on one raises an error. So does any `is` or `isinstance` in the function
    itself, which a placeholder cannot notice. Each argument is a string, a number, a boolean, or a
    list of strings for `__in`. A list of another length compiles another query.
    """
    if django.VERSION[:2] not in CHECKED_DJANGO_VERSIONS:
        return wraps(build)(lambda *args, **kwargs: list(build(*args, **kwargs)))
    if any(_tests_identity_or_type(step) for step in dis.get_instructions(build)):
        raise TypeError(_MISUSE)
    parameters = signature(build).parameters
    names = list(parameters)
    defaults = {name: p.default for name, p in parameters.items() if p.default is not p.empty}

    @lru_cache(maxsize=128)
    def compiled(list_lengths: tuple[tuple[str, int], ...]) -> _Select | None:
        slots: dict[str, Any] = {name: _Placeholder(Value(_Slot(_MARK + name))) for name in names}
        for name, length in list_lengths:
            # Not in a Value: `__in` on a foreign key would turn that into text.
            slots[name] = [_Placeholder(_Slot(f"{_MARK}{name}[{n}]")) for n in range(length)]
        try:
            return _Select(build(**slots))  # type: ignore[call-arg]
        except EmptyResultSet:
            return None

    @wraps(build)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> list[Row]:
        values = defaults | dict(zip(names, args, strict=False), **kwargs)
        if None in values.values():
            raise TypeError("A prepared query cannot take None, which needs other SQL.")
        lists = {name: value for name, value in values.items() if isinstance(value, list)}
        for name, items in lists.items():
            values |= {f"{name}[{place}]": item for place, item in enumerate(items)}
        select = compiled(tuple((name, len(items)) for name, items in lists.items()))
        return select.rows(values) if select else []

    return run


def _tests_identity_or_type(step: dis.Instruction) -> bool:
    is_type_test = step.opname == "LOAD_GLOBAL" and step.argval in ("isinstance", "type")
    return is_type_test or step.opname == "IS_OP" or step.opname.endswith("_NONE")


class _Select:
    """A queryset's SQL, and how to turn its rows into objects."""

    def __init__(self, queryset: Any) -> None:
        self._compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self._sql, self._params = self._compiler.as_sql()
        self._names = [_argument_name(param) for param in self._params]
        columns = [column for column, _sql, _alias in self._compiler.select]
        self._converters = self._compiler.get_converters(columns)
        self._shape = _shape_of_rows(queryset, self._compiler)

    def rows(self, values: dict[str, Any]) -> list[Any]:
        pairs = zip(self._names, self._params, strict=True)
        rows = execute(self._sql, [values[name] if name else fixed for name, fixed in pairs])
        return [self._shape(row) for row in self._compiler.apply_converters(rows, self._converters)]


def _argument_name(param: object) -> str | None:
    if isinstance(param, _Slot):
        return param.removeprefix(_MARK)
    if _MARK in repr(param):  # A lookup such as `contains` has computed on a list item.
        raise TypeError(_MISUSE)
    return None


def _shape_of_rows(queryset: Any, compiler: Any) -> Callable[[Sequence[Any]], Any]:
    if queryset._prefetch_related_lookups:
        raise TypeError("Only a single query can be prepared, so prefetch_related cannot.")
    if queryset._iterable_class is query.ValuesIterable:
        return lambda row: dict(zip(queryset._fields, row, strict=True))
    if queryset._iterable_class is not query.ModelIterable or compiler.annotation_col_map:
        raise TypeError("Only model instances and values(...) with named fields can be prepared.")
    own = compiler.klass_info["select_fields"]
    names = [compiler.select[column][0].target.attname for column in own]
    internals: Any = query
    fetch_mode = [queryset._fetch_mode] if django.VERSION >= (6, 1) else []
    joined = internals.get_related_populators(
        compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS, *fetch_mode
    )

    def instance(row: Sequence[Any]) -> Any:
        found = queryset.model.from_db(DEFAULT_DB_ALIAS, names, row[own[0] : own[-1] + 1])
        for relation in joined:
            relation.populate(row, found)
        return found

    return instance
