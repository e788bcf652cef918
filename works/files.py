"""Where originals and cut pictures are kept in the storage."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from django.core.files import File
from django.core.files.storage import default_storage
from django.db import Error

from tilelight.db import locks
from works.pictures.cutting import Cut
from works.pictures.geometry import GRIDS

logger = logging.getLogger(__name__)

ORIGINALS = "originals"
PICTURES = "pictures"
# Cut only when a puzzle with many pieces first needs it, so most pictures have none.
LARGE = "large"
PUBLIC_PARTS = ("picture", "cover", LARGE, *(f"sheet-{grid}" for grid in GRIDS))
# Shows what the crop left out, so it is for the creator alone.
OVERVIEW = "overview"


class StorageFailed(Exception):
    """The disk is full, or the storage cannot be reached."""


def original_name(original_id: str) -> str:
    return f"{ORIGINALS}/{_shard(original_id)}/{original_id}"


def part_name(picture_id: str, try_number: int, part: str) -> str:
    return f"{PICTURES}/{_shard(picture_id)}/{picture_id}.{try_number}.{part}.jpg"


def part_names(picture_id: str, try_number: int) -> list[str]:
    return [part_name(picture_id, try_number, part) for part in (*PUBLIC_PARTS, OVERVIEW)]


def parts_of(result: Cut) -> dict[str, bytes]:
    parts = {f"sheet-{grid}": sheet for grid, sheet in result.sheets.items()}
    parts |= {"picture": result.picture, "cover": result.cover}
    return parts | ({OVERVIEW: result.overview} if result.overview else {})


def id_in(name: str) -> str:
    return name.rpartition("/")[2].partition(".")[0]


def write(name: str, content: "File[Any]") -> None:
    """Store all of the content, or none of it."""
    try:
        default_storage.save(name, content)
    except Exception as error:  # Each storage backend has its own exceptions.
        logger.exception("Could not store %s", name)
        delete([name])
        raise StorageFailed from error


def delete(names: Iterable[str]) -> None:
    """Never raises: the periodic clean-up finds whatever stays behind."""
    names = list(names)
    if names and _backup_may_need_them():
        return
    for name in names:
        try:
            default_storage.delete(name)
        except Exception:
            logger.warning("Could not delete %s", name, exc_info=True)


def _backup_may_need_them() -> bool:
    """A running backup copies the files that its snapshot names, even if their rows have gone."""
    try:
        return locks.is_held(locks.BACKUP)
    except (Error, OSError):
        return True


def names_by_shard(folder: str) -> Iterator[list[str]]:
    with suppress(FileNotFoundError):
        for shard in default_storage.listdir(folder)[0]:
            path = f"{folder}/{shard}"
            yield [f"{path}/{name}" for name in default_storage.listdir(path)[1]]


def _shard(row_id: str) -> str:
    return row_id[:2].lower()
