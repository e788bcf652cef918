"""Queries that are compiled once. On a hot path, building SQL costs more than running it.

This is the only module that calls the ORM's private parts. Use it only where a benchmark needs it.
"""

import dis
import re
from collections.abc import Callable, Sequence
from functools import lru_cache, wraps
from inspect import signature
from itertools import count, islice
from typing import Any, NoReturn, ParamSpec, TypeVar

import django
from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS
from django.db.models import QuerySet, Value, query

from tilelight.db.statements import execute, with_marks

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
    def compiled(lengths: tuple[tuple[str, int | None], ...]) -> _Select | None:
        """`lengths` names each argument, with its length if it is a list."""
        slots = (_Slot(f"{_MARK}{place}") for place in count())
        # A list's item is not in a Value: `__in` on a foreign key would turn that into text.
        arguments = {
            name: _Placeholder(Value(next(slots)))
            if length is None
            else [_Placeholder(slot) for slot in islice(slots, length)]
            for name, length in lengths
        }
        try:
            return _Select(build(**arguments))  # type: ignore[call-arg, arg-type]
        except EmptyResultSet:
            return None

    @wraps(build)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> list[Row]:
        lengths, values = list[tuple[str, int | None]](), list[Any]()
        given = defaults | dict(zip(names, args, strict=False), **kwargs)
        for name, value in sorted(given.items()):
            if value is None:
                raise TypeError("A prepared query cannot take None, which needs other SQL.")
            lengths.append((name, len(value) if isinstance(value, list) else None))
            values += value if isinstance(value, list) else [value]
        select = compiled(tuple(lengths))
        return select.rows(values) if select else []

    return run


def _tests_identity_or_type(step: dis.Instruction) -> bool:
    is_type_test = step.opname == "LOAD_GLOBAL" and step.argval in ("isinstance", "type")
    return is_type_test or step.opname == "IS_OP" or step.opname.endswith("_NONE")


class _Select:
    """A queryset's SQL, and how to turn its rows into objects."""

    def __init__(self, queryset: Any) -> None:
        self._compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = self._compiler.as_sql()
        # Constants go into the text, where the planner can match them to a partial index.
        marks = [_literal(param) for param in params]
        self._bound = [param for param, mark in zip(params, marks, strict=True) if mark == "%s"]
        self._places = [_argument_place(param) for param in self._bound]
        self._sql = with_marks(sql, marks)
        columns = [column for column, _sql, _alias in self._compiler.select]
        self._converters = self._compiler.get_converters(columns)
        self._shape = _shape_of_rows(queryset, self._compiler)

    def rows(self, values: list[Any]) -> list[Any]:
        pairs = zip(self._places, self._bound, strict=True)
        params = [fixed if place is None else values[place] for place, fixed in pairs]
        rows = execute(self._sql, params)
        return [self._shape(row) for row in self._compiler.apply_converters(rows, self._converters)]


def _literal(param: object) -> str:
    """The SQL of a constant that needs no escaping. Anything else stays a parameter."""
    if isinstance(param, int) and param >= 0:
        return str(param)
    if isinstance(param, str) and re.fullmatch(r"[\w:-]*", param, re.ASCII):
        return f"'{param}'"
    return "%s"


def _argument_place(param: object) -> int | None:
    if isinstance(param, _Slot):
        return int(param.removeprefix(_MARK))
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
