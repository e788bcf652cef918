"""Short ways to move light points in a test."""

from django.contrib.auth.models import Group
from django.db import transaction

from tilelight import timesource
from tilelight.ids import new_id
from tilelight.wallet import adjustments, managers, operations, services


def pay(player, amount=1, **fields):
    fields = {"asset_kind": "prize", "key": new_id(), "now_ms": timesource.now_ms(), **fields}
    return services.grant(player_id=player.pk, amount=amount, **fields)


def deduct(player, amount=1, **fields):
    fields = {"asset_kind": "lantern", "key": new_id(), "now_ms": timesource.now_ms(), **fields}
    return operations.deduct(player_id=player.pk, amount=amount, **fields)


@transaction.atomic
def buy(player, amount=1, **fields):
    operation = deduct(player, amount, **fields)
    operations.settle(operation)
    return operation


def adjust(players, amount, *, admin, **fields):
    fields = {"note": "Contest prize", "key": new_id(), "now_ms": timesource.now_ms(), **fields}
    wallet_ids = [player.wallet.pk for player in players]
    return adjustments.adjust(wallet_ids=wallet_ids, amount=amount, admin_id=admin.pk, **fields)


def reverse(entry, *, admin, note="A mistake"):
    return adjustments.reverse(
        entry=entry, note=note, admin_id=admin.pk, now_ms=timesource.now_ms()
    )


def ledger_of(player):
    """(amount, balance after) of each entry, oldest first."""
    return list(player.wallet.entries.order_by("id").values_list("amount", "balance_after"))


def appoint_manager(player):
    player.is_staff = True
    player.save()
    player.groups.add(Group.objects.get(name=managers.GROUP_NAME))
    return player
