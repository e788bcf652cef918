"""Fills an empty site: the backup's own schema first, then its files and rows.

The caller migrates from there, so later migrations see old data just as they do in an upgrade.
"""

from pathlib import Path
from zipfile import ZipFile

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management.color import no_style
from django.db import DatabaseError, connection, transaction
from django.db.models import Model

from tilelight.db import locks
from tilelight.ops.backups import schema
from tilelight.ops.backups.archive import (
    FILES,
    BackupError,
    Manifest,
    key_digest,
    read_manifest,
    rows_name,
    stored_files,
    verify,
)
from tilelight.ops.backups.rows import read_rows
from tilelight.ops.secret_key import replace_secret_key
from tilelight.ops.storage import ownership

# All user data belongs to a player, except the wallets of deleted players.
_TABLES_OF_USER_DATA = ("accounts_user", "wallet_wallet")


def restore_backup(path: Path) -> Manifest:
    """The rows arrive in one transaction, so after a failure the site is still empty."""
    with ZipFile(path) as archive, locks.site_lock(locks.MIGRATE):
        manifest = read_manifest(archive)
        models = schema.models_after(manifest.migrations)
        if set(models) != set(manifest.row_counts):
            raise BackupError("the backup's tables are not those that its migrations make.")
        _require_empty_site()
        verify(archive, manifest)
        schema.rebuild(manifest.migrations)
        for name in stored_files(archive):
            with archive.open(name) as member:
                default_storage.save(name.removeprefix(FILES), File(member))
        ownership.claim()
        if manifest.secret_key and settings.SECRET_KEY_IS_STORED:
            replace_secret_key(settings.DATA_DIR, manifest.secret_key)
        _load_tables(archive, manifest, models)
    return manifest


def keeps_sessions(manifest: Manifest) -> bool:
    if manifest.secret_key and settings.SECRET_KEY_IS_STORED:
        return True
    return manifest.secret_key_digest == key_digest(settings.SECRET_KEY)


def _require_empty_site() -> None:
    models = schema.models_after(schema.applied_migrations())
    if any(
        models[table]._base_manager.exists() for table in _TABLES_OF_USER_DATA if table in models
    ):
        raise BackupError(
            "this site is not empty. Point TILELIGHT_DATA_DIR or DATABASE_URL at a new one."
        )


@transaction.atomic
def _load_tables(archive: ZipFile, manifest: Manifest, models: dict[str, type[Model]]) -> None:
    """In any order: both databases check foreign keys at the commit."""
    with connection.cursor() as cursor:
        for table in models:  # The backup also has the rows that migrations insert.
            cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")
        for table, model in models.items():
            try:
                with archive.open(rows_name(table)) as member:
                    count = read_rows(model, member)
            except (DatabaseError, ValueError) as error:
                raise BackupError(f"a row of {table} was refused: {error}") from error
            if count != manifest.row_counts[table]:
                raise BackupError(f"the backup's {table} is incomplete.")
        for statement in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
            cursor.execute(statement)
