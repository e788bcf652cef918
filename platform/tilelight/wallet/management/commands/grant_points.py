from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from tilelight.errors import Refusal
from tilelight.timesource import now_ms
from tilelight.wallet.grant_sheets import pay_grants, read_grants, was_paid


class Command(BaseCommand):
    help = "Grant light points from a CSV or .xlsx with the columns username, amount and reason."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument("--dry-run", action="store_true", help="show the grants, and pay none")

    def handle(self, *args: Any, **options: Any) -> None:
        path = Path(options["file"]).expanduser()
        try:
            with path.open("rb") as file:
                grants = read_grants(file)
            if options["dry_run"]:
                is_new = not was_paid(grants)
            else:
                is_new = pay_grants(grants=grants, admin_id=None, now_ms=now_ms())
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
        except Refusal as refusal:
            lines = [refusal.message, *refusal.fields.get("rows", [])]
            raise CommandError("\n".join(lines)) from refusal
        if not is_new:
            self.stdout.write("This table was paid before, so nothing is paid now.")
            return
        for grant in grants:
            self.stdout.write(f"{grant.username} +{grant.amount} {grant.reason}".rstrip())
        total = sum(grant.amount for grant in grants)
        verb = "Would pay" if options["dry_run"] else "Paid"
        self.stdout.write(f"{verb} {total} light points in {len(grants)} grants.")
