"""Backs up a running site.

The rows come from one snapshot. The files follow, and all that those rows name are still there:
a file is stored before its row, never changes, and is not deleted while the backup lock is held.
"""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import connection, transaction

from tilelight import timesource
from tilelight.db import locks
from tilelight.ops.backups import schema
from tilelight.ops.backups.archive import (
    FILES,
    BackupError,
    Manifest,
    key_digest,
    read_manifest,
    rows_name,
    write_manifest,
)
from tilelight.ops.backups.rows import write_rows
from tilelight.ops.storage import ownership
from tilelight.site import hooks


def make_backup(path: Path) -> Manifest:
    _check_destination(path)
    with (
        locks.site_lock(locks.BACKUP),
        _atomic_file(path) as file,
        ZipFile(file, "w", ZIP_DEFLATED) as archive,
    ):
        with locks.site_lock(locks.MIGRATE), _snapshot():
            made_at_ms = timesource.now_ms()
            migrations = schema.applied_migrations()
            row_counts = _add_tables(archive, migrations)
        manifest = Manifest(
            release=_release(),
            made_at_ms=made_at_ms,
            migrations=migrations,
            row_counts=row_counts,
            file_count=sum(_add_file(archive, name) for name in _stored_names("")),
            secret_key=settings.SECRET_KEY if settings.SECRET_KEY_IS_STORED else None,
            secret_key_digest=key_digest(settings.SECRET_KEY),
        )
        has_files = any(row_counts.get(model._meta.db_table) for model in hooks.models_with_files)
        if has_files and not manifest.file_count:
            raise BackupError(
                "the site has pictures, but none is stored here. "
                "Check TILELIGHT_DATA_DIR and TILELIGHT_S3_BUCKET."
            )
        if not locks.is_held(locks.BACKUP):
            raise BackupError("the database restarted, so files may have been deleted meanwhile.")
        write_manifest(archive, manifest)
    return manifest


def _check_destination(path: Path) -> None:
    if not path.parent.is_dir():
        raise BackupError(f"there is no folder {path.parent}.")
    if path.resolve().is_relative_to(settings.MEDIA_ROOT):
        raise BackupError("a backup cannot go among the pictures that it copies.")
    if path.exists() and not (path.is_file() and _is_replaceable(path)):
        raise BackupError(f"{path} exists and is not an earlier backup. Choose another name.")


def _is_replaceable(path: Path) -> bool:
    with suppress(BackupError, BadZipFile), ZipFile(path) as archive:
        read_manifest(archive)
        return True
    return path.stat().st_size == 0


@contextmanager
def _atomic_file(path: Path) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, renamed to `path` once it is complete."""
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def _snapshot() -> Iterator[None]:
    """A transaction that reads one consistent state and blocks no writer."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                yield
            return
        # By hand, since `atomic` takes SQLite's write lock.
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _add_tables(archive: ZipFile, migrations: list[str]) -> dict[str, int]:
    if not migrations:
        raise BackupError("there is no site here. Check TILELIGHT_DATA_DIR and DATABASE_URL.")
    counts = {}
    for table, model in sorted(schema.models_after(migrations).items()):
        with archive.open(rows_name(table), "w", force_zip64=True) as member:
            counts[table] = write_rows(model, member)
    return counts


def _stored_names(folder: str) -> Iterator[str]:
    try:
        folders, names = default_storage.listdir(folder)
    except FileNotFoundError:  # Nothing has been uploaded yet.
        return
    yield from (folder + name for name in sorted(names) if folder + name != ownership.MARK)
    for name in sorted(folders):
        yield from _stored_names(f"{folder}{name}/")


def _add_file(archive: ZipFile, name: str) -> bool:
    try:
        source = default_storage.open(name)
    except FileNotFoundError:  # Its deletion was under way before the snapshot.
        return False
    # Not deflated: pictures are compressed already.
    with source, archive.open(ZipInfo(FILES + name, time.gmtime()[:6]), "w") as member:
        shutil.copyfileobj(source, member)
    return True


def _release() -> str:
    try:
        return version("tilelight")
    except PackageNotFoundError:
        return "source"
