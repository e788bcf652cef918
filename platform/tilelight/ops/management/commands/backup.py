from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from tilelight.ops.backups.archive import as_command_error
from tilelight.ops.backups.making import make_backup


class Command(BaseCommand):
    help = "Write all rows and pictures to one file. The site can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the zip file to write")

    def handle(self, *, file: Path, **options: Any) -> None:
        with as_command_error("No backup was written"):
            manifest = make_backup(file)
        self.stdout.write(f"Backed up {manifest.summary} to {file}")
