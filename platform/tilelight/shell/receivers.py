from typing import Any

from django.dispatch import receiver

from tilelight.accounts.export import Archive
from tilelight.accounts.models import User
from tilelight.accounts.signals import account_exporting, guest_merging
from tilelight.shell.models import Bucket
from tilelight.shell.saves import bring_guest_saves, saves_in


@receiver(guest_merging)
def merge_saves(guest: User, account: User, **kwargs: Any) -> None:
    bring_guest_saves(guest=guest, account=account)


@receiver(account_exporting)
def export_saves(player: User, archive: Archive, **kwargs: Any) -> None:
    archive.add_json("saves", {b.name: saves_in(b) for b in Bucket.objects.filter(player=player)})
