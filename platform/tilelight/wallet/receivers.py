"""What the wallet does when a player comes or goes, and around `migrate`."""

from collections.abc import Sequence
from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.db import connections, transaction
from django.db.migrations import Migration
from django.db.models.signals import post_migrate, pre_delete, pre_migrate
from django.dispatch import receiver

from tilelight import timesource
from tilelight.accounts.models import User
from tilelight.accounts.signals import player_created
from tilelight.wallet import managers, reasons, services, triggers
from tilelight.wallet.models import Wallet

Plan = Sequence[tuple[Migration, bool]]


@receiver(player_created)
def open_wallet(player: User, **kwargs: Any) -> None:
    Wallet.objects.bulk_create([Wallet(player_id=player.pk)], ignore_conflicts=True)
    if settings.STARTER_POINTS:
        services.grant(
            player_id=player.pk,
            amount=settings.STARTER_POINTS,
            asset_kind=reasons.STARTER_GRANT,
            key=reasons.STARTER_GRANT,
            now_ms=timesource.now_ms(),
        )


# Not `hooks.delete_account`: this must also hold for players who are deleted in bulk. A merged
# guest is deleted too, and so its points stay behind.
@receiver(pre_delete, sender=User)
def leave_wallet_behind(instance: User, **kwargs: Any) -> None:
    services.make_anonymous(player_id=instance.pk)


@receiver(pre_migrate)
def clear_the_way(sender: AppConfig, using: str, plan: Plan = (), **kwargs: Any) -> None:
    """SQLite cannot rebuild a table that another table's trigger mentions.

    PostgreSQL keeps its triggers throughout, since its site may be serving meanwhile.
    """
    if sender.label == "wallet" and _alters_wallet(plan) and connections[using].vendor == "sqlite":
        triggers.remove(using)


@receiver(post_migrate)
def finish_setting_up(sender: AppConfig, using: str, plan: Plan = (), **kwargs: Any) -> None:
    if sender.label != "wallet" or not triggers.has_ledger(using):
        return
    with transaction.atomic(using):
        if _alters_wallet(plan):
            triggers.remove(using)  # A migration is how a changed trigger reaches a site.
        triggers.install(using)
    managers.sync_group(using=using)


def _alters_wallet(plan: Plan) -> bool:
    return any(migration.app_label == "wallet" for migration, _backwards in plan)
