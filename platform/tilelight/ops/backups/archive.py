"""The backup file: manifest.json, rows/TABLE.jsonl, and files/NAME for each stored file."""

import hashlib
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from zipfile import BadZipFile, ZipFile

from django.core.exceptions import SuspiciousOperation, ValidationError
from django.core.files.utils import validate_file_name
from django.core.management import CommandError
from django.db import Error as DatabaseError

from tilelight.errors import Refusal

FORMAT = 1
MANIFEST = "manifest.json"
FILES = "files/"


class BackupError(Exception):
    pass


@dataclass(frozen=True)
class Manifest:
    release: str
    made_at_ms: int
    # As "app.name". They fix the tables and columns that the rows belong to.
    migrations: list[str]
    row_counts: dict[str, int]
    file_count: int
    # Sessions are signed with it. A key from TILELIGHT_SECRET_KEY is left out.
    secret_key: str | None
    secret_key_digest: str
    format: int = FORMAT

    @property
    def summary(self) -> str:
        return f"{sum(self.row_counts.values()):,} rows and {self.file_count:,} files"


def rows_name(table: str) -> str:
    return f"rows/{table}.jsonl"


def key_digest(secret_key: str) -> str:
    return hashlib.sha256(f"backup:{secret_key}".encode()).hexdigest()


def write_manifest(archive: ZipFile, manifest: Manifest) -> None:
    archive.writestr(MANIFEST, json.dumps(asdict(manifest), indent=2))


def read_manifest(archive: ZipFile) -> Manifest:
    try:
        fields = json.loads(archive.read(MANIFEST))
        if fields["format"] > FORMAT:
            raise BackupError("a later release made this backup. Upgrade Tilelight first.")
        return Manifest(**fields)
    except (KeyError, TypeError, ValueError):
        raise BackupError("the file is not a Tilelight backup.") from None


def stored_files(archive: ZipFile) -> list[str]:
    return [name for name in archive.namelist() if name.startswith(FILES) and name[-1] != "/"]


def verify(archive: ZipFile, manifest: Manifest) -> None:
    """Check every member's checksum, and that none in the manifest is missing."""
    if damaged := archive.testzip():
        raise BackupError(f"the backup is damaged at {damaged}.")
    tables = {rows_name(table) for table in manifest.row_counts}
    if tables - set(archive.namelist()) or len(stored_files(archive)) != manifest.file_count:
        raise BackupError("the backup is incomplete.")
    for name in stored_files(archive):
        validate_file_name(name.removeprefix(FILES), allow_relative_path=True)


@contextmanager
def as_command_error(outcome: str) -> Iterator[None]:
    """Report an error that an operator can fix as one line, with no traceback."""
    try:
        yield
    except (BadZipFile, EOFError, zlib.error) as error:
        raise CommandError(f"{outcome}: the file is damaged or not a backup ({error}).") from error
    except Refusal as error:
        raise CommandError(f"{outcome}: {error.__cause__ or error}") from error
    except (BackupError, DatabaseError, OSError, SuspiciousOperation, ValidationError) as error:
        raise CommandError(f"{outcome}: {error}") from error
