from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, call_command

from tilelight.ops.backups.archive import as_command_error
from tilelight.ops.backups.restoring import keeps_sessions, restore_backup


class Command(BaseCommand):
    help = "Fill an empty site from a backup of this or an earlier release."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `backup` wrote")

    def handle(self, *, file: Path, **options: Any) -> None:
        with as_command_error("Nothing was restored"):
            manifest = restore_backup(file)
        call_command("migrate", interactive=False, verbosity=0)
        self.stdout.write(f"Restored {manifest.summary} from {file}")
        if not keeps_sessions(manifest):
            self.stderr.write(
                "This site's secret key is not the old site's, so everyone is signed out and "
                "guests lose their progress. To prevent that, set TILELIGHT_SECRET_KEY to the old "
                "key: the old site's variable, or else the file secret_key in its data folder."
            )
