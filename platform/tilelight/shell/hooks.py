from tilelight.accounts.export import Archive
from tilelight.accounts.models import User
from tilelight.shell.models import Bucket
from tilelight.shell.saves import merge_guest_saves, saves_in
from tilelight.site import hooks

hooks.routes.add("tilelight.shell.urls")


@hooks.merge_guest.add
def merge_saves(guest: User, account: User) -> None:
    merge_guest_saves(guest=guest, account=account)


@hooks.export_account.add
def export_saves(player: User, archive: Archive) -> None:
    archive.add_json("saves", {b.name: saves_in(b) for b in Bucket.objects.filter(player=player)})
