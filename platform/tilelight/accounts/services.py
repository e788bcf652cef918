"""Create guests, merge them into accounts, and rename and delete players."""

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils.translation import gettext as _

from tilelight.accounts.models import User
from tilelight.accounts.names import accounts_named, guest_name
from tilelight.errors import Refused
from tilelight.ids import new_id
from tilelight.site import hooks


def create_guest(*, starter_points: bool = True) -> User:
    guest = User(
        username=f"guest-{new_id()}", name=guest_name(), is_guest=True, password=make_password(None)
    )
    guest.gets_starter_points = starter_points
    guest.save(force_insert=True)
    return guest


@transaction.atomic
def merge_guest(*, guest: User, account: User) -> None:
    """Bring a guest's progress into the account that they signed in to."""
    # The row lock makes a second sign-in wait, and then find no guest.
    claimed = User.objects.select_for_update(no_key=True).filter(id=guest.id, is_guest=True).first()
    if claimed is None or claimed.id == account.id:
        return
    for merge in hooks.merge_guest:
        merge(claimed, account)
    delete_player(player=claimed)


def rename(*, player: User, name: str) -> None:
    name = " ".join(name.split())
    if not name.isprintable() or not name:
        raise Refused("invalid_name", _("Use visible characters in your name."))
    is_reserved = name.casefold() in settings.ACCOUNT_USERNAME_BLACKLIST
    if is_reserved or accounts_named(name).exclude(id=player.id).exists():
        raise Refused("name_taken", _("That is another player's username. Choose another name."))
    player.name = name
    player.save(update_fields=["name"])


@transaction.atomic
def delete_player(*, player: User) -> None:
    for delete in hooks.delete_account:
        delete(player)
    player.delete()
