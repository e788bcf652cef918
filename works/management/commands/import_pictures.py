import os
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from tilelight.accounts.models import User
from tilelight.errors import Refusal
from tilelight.timesource import now_ms
from works.importing.folders import Album, albums_in, import_picture, work_for
from works.models import Visibility, Work, WorkStatus
from works.services.editing import delete_work
from works.services.publishing import publish


class Command(BaseCommand):
    help = "Make a work from each subfolder of FOLDER. Running it again adds only what is new."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", metavar="FOLDER", type=Path)
        parser.add_argument("--owner", required=True, metavar="NAME", help="an account's username")
        parser.add_argument(
            "--publish",
            nargs="?",
            const=Visibility.PUBLIC.value,
            choices=Visibility.values,
            help="publish the works, instead of leaving them as drafts",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        owner = User.objects.filter(username__iexact=options["owner"], is_guest=False).first()
        if owner is None:
            raise CommandError(f"No account has the username {options['owner']!r}.")
        root = Path(options["folder"]).expanduser().resolve()
        try:
            albums = albums_in(root)
        except OSError as error:
            raise CommandError(f"Cannot read the folder {root}: {error.strerror}.") from error
        if not albums:
            raise CommandError(f"There are no files in {root} or its subfolders.")

        self.tally: Counter[str] = Counter()
        total = sum(len(album.paths) for album in albums)
        silent = options["verbosity"] == 0
        with tqdm(total=total, unit="file", file=sys.stderr, disable=silent, leave=False) as bar:
            for album in albums:
                work = self._import(album, owner, bar)
                if work:
                    self._finish(work, options["publish"])
        self.stdout.write(
            f"{self.tally['added']} added, {self.tally['known']} already there, "
            f"{self.tally['refused']} refused."
        )

    def _import(self, album: Album, owner: User, bar: "tqdm[Any]") -> Work | None:
        work, is_new = work_for(album=album, owner=owner)
        for path in album.paths:
            try:
                self.tally["added" if import_picture(work=work, path=path) else "known"] += 1
            except (Refusal, OSError) as error:
                self.tally["refused"] += 1
                name = os.fsencode(path).decode(errors="replace")
                with tqdm.external_write_mode():
                    self.stderr.write(f"{name}: {getattr(error, 'strerror', None) or error}")
            bar.update()
        if is_new and not work.levels.exists():
            delete_work(work=work, now_ms=now_ms())
            return None
        return work

    def _finish(self, work: Work, visibility: str | None) -> None:
        work.refresh_from_db()
        with tqdm.external_write_mode():
            # A work that its owner withdrew stays withdrawn.
            if visibility and work.status == WorkStatus.DRAFT and work.published_at_ms is None:
                try:
                    publish(work=work, visibility=visibility, reviewed=True, now_ms=now_ms())
                except Refusal as refusal:
                    self.stderr.write(f"{work.title}: {refusal}")
            self.stdout.write(
                f"{work.title} ({work.status}, levels: {work.level_count}) /studio/{work.id}"
            )
