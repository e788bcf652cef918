"""Which database the stored files belong to.

Without this, a site started on a wrong or empty database would delete every file as unused.
"""

import logging
from contextlib import suppress

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

logger = logging.getLogger(__name__)

MARK = "database-id"


def claim() -> None:
    default_storage.save(MARK, ContentFile(_database_id()))


def is_ours() -> bool:
    """Files that have no owner yet are assigned to this database."""
    owner = b""
    with suppress(FileNotFoundError), default_storage.open(MARK) as mark:
        owner = mark.read()
    if not owner:
        claim()
    elif owner != _database_id():
        logger.error(
            "The stored pictures belong to another database, so no orphan is deleted. "
            "Check DATABASE_URL. If it is right, delete the file %s beside the pictures.",
            MARK,
        )
        return False
    return True


def _database_id() -> bytes:
    """The moment of its first migration, which a dump or a replica shares."""
    applied = MigrationRecorder(connection).migration_qs.values_list("applied", flat=True)
    return str(min(applied).isoformat()).encode()
