"""Titles, credits and tags for imported pictures, from spreadsheets."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from tilelight.errors import Refusal, Refused
from tilelight.ops.spreadsheets import read_sheet
from works.credits import validate_source_url
from works.models import Level
from works.services.editing import checked_tags

# Read unasked, for the pictures in its folder and below.
SHEET_NAMES = ("credits.csv", "credits.xlsx")
# Each column's field on a level.
_FIELDS = {
    "title": "title",
    "creator": "creator",
    "source": "source_url",
    "licence": "licence",
    "caption": "caption",
    "alt": "alt_text",
}


@dataclass
class Details:
    # By the level's field. Empty cells are left out.
    texts: dict[str, str] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)


@dataclass
class Catalogue:
    """What the spreadsheets say about each file."""

    details: dict[Path, Details] = field(default_factory=dict)
    # The rows that cannot be used.
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def read(self, sheet_path: Path, *, pictures: Iterable[Path]) -> None:
        """A later sheet's cells win over an earlier one's. Raises `Refusal` or `OSError`."""
        with sheet_path.open("rb") as file:
            sheet = read_sheet(
                file,
                required=["file"],
                optional=[*_FIELDS, "tags"],
                synonyms={"license": "licence"},
            )
        named = _by_name(pictures)
        first_rows: dict[Path, int] = {}
        for number, cells in sheet.rows:
            try:
                path = _only_file(cells["file"], named, beside=sheet_path.parent)
                if (first := first_rows.setdefault(path, number)) != number:
                    raise Refused(
                        message=_("Row %(number)d names the same file.") % {"number": first}
                    )
                texts, tags = _checked_texts(cells), checked_tags(cells["tags"])
            except Refusal as refusal:
                sheet.problems[number] = refusal.message
                continue
            earlier = self.details.get(path, Details())
            self.details[path] = Details(earlier.texts | texts, tags or earlier.tags)
        self.problems += [f"{sheet_path}: {line}" for line in sheet.problem_lines()]
        if sheet.ignored_columns:
            self.notes.append(f"Columns that are not read: {', '.join(sheet.ignored_columns)}")


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def _by_name(pictures: Iterable[Path]) -> dict[str, list[Path]]:
    named = defaultdict(list)
    for path in pictures:
        for name in {path.name, path.stem}:
            named[_key(name)].append(path)
    return named


def _only_file(cell: str, named: dict[str, list[Path]], *, beside: Path) -> Path:
    """A cell holds a file's name, with or without its extension and the folders above it."""
    if not cell:
        raise Refused(message=_("It names no file."))
    wanted = PurePosixPath(_key(cell).replace("\\", "/"))
    folders = wanted.parent.parts

    def shared_folders(path: Path) -> int:
        pairs = zip(reversed(folders), map(_key, reversed(path.parent.parts)), strict=False)
        return next((n for n, (one, other) in enumerate(pairs) if one != other), len(folders))

    # A path from another computer matches by its last folders.
    ranks = {path: shared_folders(path) for path in named.get(wanted.name, [])}
    if not (wanted.is_absolute() or ":" in cell):
        ranks = {path: rank for path, rank in ranks.items() if rank == len(folders)}
    found = [path for path, rank in ranks.items() if rank == max(ranks.values())]
    found = [path for path in found if path.parent == beside] or found
    if len(found) == 1:
        return found[0]
    message = (
        _("Several files are called “%(name)s”. Add the folder, as in folder/name.jpg.")
        if found
        else _("There is no file “%(name)s” in the folder.")
    )
    raise Refused(message=message % {"name": cell[:200]})


def _checked_texts(cells: dict[str, str]) -> dict[str, str]:
    for column, name in _FIELDS.items():
        most = getattr(Level._meta.get_field(name), "max_length", 0)
        if len(cells[column]) > most:
            message = _("“%(name)s” can have at most %(most)d characters.")
            raise Refused(message=message % {"name": column, "most": most})
    if cells["source"]:
        try:
            validate_source_url(cells["source"])
        except ValidationError as error:
            raise Refused(message=error.messages[0]) from None
    return {name: cells[column] for column, name in _FIELDS.items() if cells[column]}
