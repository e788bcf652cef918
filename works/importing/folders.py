"""Make works from folders of pictures, in a way that can be repeated."""

import hashlib
import os
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from natsort import natsorted, ns

from tilelight.accounts.models import User
from tilelight.errors import Refused
from tilelight.timesource import now_ms
from works.importing.system_names import is_system_name
from works.models import MAX_TITLE, Level, Work
from works.refusals import explain
from works.services.editing import create_work
from works.services.levels import add_level, delete_level
from works.services.processing import process_picture


@dataclass(frozen=True)
class Album:
    """The files that make one work."""

    folder: Path
    paths: list[Path]

    @property
    def title(self) -> str:
        return _as_title(self.folder.name) or "-"


def albums_in(root: Path) -> list[Album]:
    """One for each subfolder, and one for the files that lie in `root` itself."""
    children = _children(root)
    albums = [Album(root, [path for path in children if not path.is_dir()])]
    albums += [Album(path, list(_files_below(path))) for path in children if path.is_dir()]
    return [album for album in albums if album.paths]


def work_for(*, album: Album, owner: User) -> tuple[Work, bool]:
    """The album's work and whether it is new. A folder that has moved is known by its files."""
    key = hashlib.sha256(os.fsencode(album.folder)).hexdigest()
    own = Work.objects.filter(author=owner)
    work = own.filter(import_key=key).first()
    same_title = own.filter(title=album.title).exclude(import_key="")
    if work is None and same_title.exists():
        digests = [_digest(path) for path in album.paths if _is_readable(path)]
        work = same_title.filter(levels__import_key__in=digests).first()
    if work:
        return work, False
    return create_work(author=owner, title=album.title, import_key=key, now_ms=now_ms()), True


def import_picture(*, work: Work, path: Path) -> bool:
    """Add and cut one file; False if the work has it already. Raises `Refusal` or `OSError`."""
    digest = _digest(path)
    level = Level.objects.filter(work=work, import_key=digest).first()
    is_new = level is None
    if level is None:
        with path.open("rb") as file:
            level = add_level(
                work=work,
                file=file,
                title=_as_title(path.stem),
                import_key=digest,
                queue=False,
                now_ms=now_ms(),
            )
    # Also finishes what an interrupted run left uncut.
    process_picture(picture_id=level.picture_id, now_ms=now_ms())
    level.refresh_from_db()
    if level.problem and not level.picture.is_ready:
        delete_level(work=work, level_id=level.id, now_ms=now_ms())
        raise Refused(level.problem, explain(level.problem))
    return is_new


def _children(folder: Path) -> list[Path]:
    wanted = (path for path in folder.iterdir() if not is_system_name(path.name))
    return natsorted(wanted, key=lambda path: path.name, alg=ns.IGNORECASE | ns.PATH)


def _files_below(folder: Path) -> Iterator[Path]:
    try:
        children = _children(folder)
    except OSError:
        yield folder  # Opening it fails in turn, and is reported like any unreadable file.
        return
    for path in children:
        if not path.is_dir():
            yield path
        elif not path.is_symlink():  # A link could form a loop.
            yield from _files_below(path)


def _is_readable(path: Path) -> bool:
    return path.is_file() and os.access(path, os.R_OK)


def _digest(path: Path) -> str:
    if path.is_fifo() or path.is_char_device():  # Reading these would never end.
        raise OSError("not a regular file")
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _as_title(name: str) -> str:
    text = unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))
    return " ".join(text.replace("_", " ").split())[:MAX_TITLE]
