"""Which mail addresses can open an account."""

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import Q, QuerySet

from tilelight.accounts.models import User


def reset_addresses(player: User) -> "QuerySet[EmailAddress]":
    """The addresses that get password-reset links. An unconfirmed one may be a stranger's."""
    may_reset = Q(verified=True) | Q(exemption__isnull=False)
    addresses: QuerySet[EmailAddress] = EmailAddress.objects.filter(may_reset, user=player)
    return addresses


def is_confirmed_by_another(*, email: str, player: User) -> bool:
    confirmed = EmailAddress.objects.filter(email=email.lower(), verified=True)
    return bool(confirmed.exclude(user_id=player.pk).exists())


@transaction.atomic
def replace_addresses(*, player: User) -> None:
    """After an admin set `player.email`: it counts as confirmed, and is the only address."""
    EmailAddress.objects.filter(user=player).delete()
    if player.email:
        EmailAddress.objects.create(
            user=player, email=player.email.lower(), verified=True, primary=True
        )
