from typing import Any

from django.core.management.base import BaseCommand, CommandError

from tilelight.wallet.audit import find_faults
from tilelight.wallet.models import Entry, Wallet


class Command(BaseCommand):
    help = "Check every balance against its ledger entries. Exits with 1 if anything is wrong."

    def handle(self, *args: Any, **options: Any) -> None:
        faults = 0
        for fault in find_faults():
            self.stdout.write(fault)
            faults += 1
        checked = f"Wallets: {Wallet.objects.count()}. Entries: {Entry.objects.count()}."
        if faults:
            raise CommandError(f"{checked} Faults: {faults}.")
        self.stdout.write(self.style.SUCCESS(f"{checked} Every balance matches its entries."))
