"""Deletes guests who have been absent for long and have no data worth keeping."""

from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from tilelight.accounts.models import User
from tilelight.accounts.services import delete_player
from tilelight.site import hooks
from tilelight.timesource import DAY_MS, as_datetime

_BATCH = 500


def delete_stale_guests(*, now_ms: int) -> int:
    if not settings.STALE_GUEST_DAYS:
        return 0
    stale = _stale_guests(now_ms - settings.STALE_GUEST_DAYS * DAY_MS)
    deleted = 0
    while ids := list(stale.values_list("id", flat=True)[:_BATCH]):
        for guest_id in ids:
            with transaction.atomic():
                # Asked again under the lock: the guest may have come back or signed up since.
                list(User.objects.select_for_update().filter(id=guest_id).values_list("id"))
                for guest in stale.filter(id=guest_id):
                    delete_player(player=guest)
                    deleted += 1
    return deleted


def _stale_guests(since_ms: int) -> QuerySet[User]:
    """Any row that points at a guest keeps them, unless `hooks.guest_rows` says otherwise.

    So a score, a draft, a save, and whatever a later app stores, are safe without being listed.
    """
    worth_keeping = {rows.model: rows.keep and rows.keep(since_ms) for rows in hooks.guest_rows}
    guests = User.objects.filter(is_guest=True, date_joined__lt=as_datetime(since_ms))
    links: list[Any] = list(User._meta.get_fields(include_hidden=True))
    for link in links:
        if link.auto_created and (link.one_to_many or link.one_to_one):
            condition = worth_keeping.get(link.related_model, Q())
            if condition is not None:
                rows = link.related_model._base_manager.filter(**{link.field.name: OuterRef("pk")})
                guests = guests.filter(~Exists(rows.filter(condition)))
    return guests
