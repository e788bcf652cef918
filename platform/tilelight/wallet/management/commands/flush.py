from typing import Any

from django.core.management.commands import flush
from django.db import connections

from tilelight.wallet.triggers import guards_lifted


class Command(flush.Command):
    """Django's `flush`, which on SQLite deletes row by row and so would be refused by a trigger."""

    def handle(self, *args: Any, **options: Any) -> None:
        if connections[options["database"]].vendor != "sqlite":
            super().handle(*args, **options)
            return
        with guards_lifted(options["database"]):
            super().handle(*args, **options)
