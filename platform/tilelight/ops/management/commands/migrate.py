from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import OperationalError

from tilelight.db import locks


class Command(migrate.Command):
    """Django's `migrate`, one at a time: processes that start together all run it."""

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            with locks.site_lock(locks.MIGRATE):
                super().handle(*args, **options)
        except OperationalError as error:
            raise CommandError(f"The database could not be migrated: {error}") from error
