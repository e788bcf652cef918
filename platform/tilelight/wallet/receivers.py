"""What the wallet does when a player is created or deleted, and around `migrate`."""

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
    if settings.STARTER_POINTS and player.gets_starter_points:
        services.grant(
            player_id=player.pk,
            amount=settings.STARTER_POINTS,
            asset_kind=reasons.STARTER_GRANT,
            key=reasons.STARTER_GRANT,
            now_ms=timesource.now_ms(),
        )


# Not `hooks.delete_account`: this must also hold for players who are deleted in bulk. A merged
# guest is deleted too, so its points do not reach the account.
@receiver(pre_delete, sender=User)
def make_wallet_anonymous(instance: User, **kwargs: Any) -> None:
    services.make_anonymous(player_id=instance.pk)


@receiver(pre_migrate)
def remove_triggers_before_migrating(
    sender: AppConfig, using: str, plan: Plan = (), **kwargs: Any
) -> None:
    """SQLite cannot rebuild a table that another table's trigger mentions.

    PostgreSQL keeps its triggers throughout, since its site may be serving meanwhile.
    """
    if sender.label == "wallet" and _alters_wallet(plan) and connections[using].vendor == "sqlite":
        triggers.remove(using)


@receiver(post_migrate)
def install_triggers_and_group(
    sender: AppConfig, using: str, plan: Plan = (), **kwargs: Any
) -> None:
    if sender.label != "wallet" or not triggers.has_ledger(using):
        return
    with transaction.atomic(using):
        if _alters_wallet(plan):
            triggers.remove(using)  # So that changed triggers are installed again.
        triggers.install(using)
    managers.sync_group(using=using)


def _alters_wallet(plan: Plan) -> bool:
    return any(migration.app_label == "wallet" for migration, _backwards in plan)
