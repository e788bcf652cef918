"""Reads a table of named columns from a CSV or .xlsx file, as a spreadsheet saves it."""

import csv
import io
import unicodedata
import warnings
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import IO, NamedTuple

import webencodings
from django.utils.translation import gettext as _

from tilelight.errors import Refused, TooLarge

MAX_BYTES = 10 * 2**20
MAX_UNPACKED_BYTES = 50 * 2**20
MAX_ROWS = 10_000
MAX_COLUMNS = 200
# The header must be among this many first rows.
HEADER_ROWS = 30
# Counts empty rows too: a spreadsheet saves those that were only formatted.
_MAX_ROWS_READ = 10 * MAX_ROWS
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))


class Row(NamedTuple):
    # As the spreadsheet shows it, from 1.
    number: int
    # Has every wanted column. One that the file lacks is empty.
    cells: dict[str, str]


@dataclass
class Sheet:
    rows: list[Row] = field(default_factory=list)
    # Why a row cannot be used, by its number. Callers add their own.
    problems: dict[int, str] = field(default_factory=dict)
    ignored_columns: list[str] = field(default_factory=list)

    def problem_lines(self) -> list[str]:
        return [_at_row(*problem) for problem in sorted(self.problems.items())]


def read_sheet(
    file: IO[bytes],
    *,
    required: Collection[str],
    optional: Collection[str] = (),
    synonyms: Mapping[str, str] | None = None,
) -> Sheet:
    """Column names are in lower case. Raises a `Refusal` if the whole file cannot be used."""
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise _too_large()
    names = {name: name for name in (*required, *optional)} | dict(synonyms or {})
    readings = _worksheets(data) if data.startswith(b"PK\x03\x04") else _splittings(data)
    # Of the worksheets, or the delimiters, take the one under which most columns are known.
    best: tuple[int, list[str], Iterator[tuple[int, list[str]]]] | None = None
    for reading in readings:
        rows = _numbered(reading)
        for _number, cells in islice(rows, HEADER_ROWS):
            found = {names[key] for key in map(str.casefold, cells) if key in names}
            if found.issuperset(required):
                if best is None or len(found) > best[0]:
                    best = len(found), cells, rows
                break
    if best is None:
        message = _("No header row was found. The table needs these columns: %(names)s.")
        raise Refused("no_header", message % {"names": ", ".join(required)})
    return _read_body(best[1], best[2], names)


def _read_body(
    header: list[str], rows: Iterable[tuple[int, list[str]]], names: Mapping[str, str]
) -> Sheet:
    sheet = Sheet(ignored_columns=[t for t in header if t and t.casefold() not in names])
    places: dict[str, int] = {}
    for place, title in enumerate(header):
        if (name := names.get(title.casefold())) and places.setdefault(name, place) != place:
            message = _("The column “%(name)s” appears twice. Delete one.") % {"name": name}
            raise Refused("column_repeated", message)
    for number, cells in rows:
        if number > _MAX_ROWS_READ:
            raise _too_large()
        if not any(cells) or cells == header:
            continue
        if len(sheet.rows) + len(sheet.problems) == MAX_ROWS:
            raise _too_large()
        if any(cells[len(header) :]):
            sheet.problems[number] = _(
                "It has more cells than the header. Put quotes around text that holds a comma."
            )
            continue
        given = {name: cells[place] for name, place in places.items() if place < len(cells)}
        sheet.rows.append(Row(number, dict.fromkeys(names.values(), "") | given))
    return sheet


def _numbered(rows: Iterable[Sequence[object]]) -> Iterator[tuple[int, list[str]]]:
    for number, row in enumerate(rows, start=1):
        yield number, [_as_text(cell) for cell in row[:MAX_COLUMNS]]


def _as_text(cell: object) -> str:
    if cell is None or cell == "":
        return ""
    text = str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
    return " ".join(unicodedata.normalize("NFC", text).translate(_INVISIBLE).split())


def _splittings(data: bytes) -> list[Iterator[list[str]]]:
    message = _("This file is not UTF-8 text or .xlsx. Save it as “CSV UTF-8” or as .xlsx.")
    try:
        text, _encoding = webencodings.decode(data, "utf-8", errors="strict")
    except UnicodeDecodeError:
        raise Refused("not_a_sheet", message) from None
    if "\0" in text:
        raise Refused("not_a_sheet", message)
    return [_split(text, delimiter) for delimiter in ",;\t"]


def _split(text: str, delimiter: str) -> Iterator[list[str]]:
    # An unclosed quote takes in all that follows, and with it this last line.
    lines = io.StringIO(f"{text}\n\0", newline=None)
    number = 0
    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            if row == ["\0"]:
                return
            if row and row[-1].endswith("\0"):
                break
            number += 1
            yield row
    except csv.Error:
        pass
    cause = _("A quote is opened and never closed, or a cell is too long.")
    raise Refused("unclosed_quote", _at_row(number + 1, cause))


def _worksheets(data: bytes) -> list[Iterator[Sequence[object]]]:
    import openpyxl  # Slow to import, and most processes never read a workbook.

    try:
        if sum(m.file_size for m in zipfile.ZipFile(io.BytesIO(data)).infolist()) > (
            MAX_UNPACKED_BYTES
        ):
            raise _too_large()
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        pages = [page for page in book.worksheets if page.sheet_state == "visible"]
        for page in pages:
            # Some programs write a wrong size, which would cut rows off.
            page.reset_dimensions()
        return [_damage_refused(page.iter_rows(values_only=True)) for page in pages]
    except TooLarge:
        raise
    except Exception as error:  # openpyxl lets through whatever zip and XML raise.
        raise _damaged() from error


def _damage_refused(rows: Iterable[Sequence[object]]) -> Iterator[Sequence[object]]:
    try:
        yield from rows
    except Exception as error:
        raise _damaged() from error


def _at_row(number: int, cause: str) -> str:
    return _("Row %(number)d: %(cause)s") % {"number": number, "cause": cause}


def _damaged() -> Refused:
    return Refused("not_a_sheet", _("This workbook cannot be read. Save it again as .xlsx or CSV."))


def _too_large() -> TooLarge:
    message = _("A table can have at most %(rows)d rows and %(size)d MB. Split it into several.")
    return TooLarge("sheet_too_large", message % {"rows": MAX_ROWS, "size": MAX_BYTES // 2**20})
