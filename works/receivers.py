from collections.abc import Collection
from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from tilelight import timesource
from tilelight.accounts.models import User
from works.services.publishing import follow_author


@receiver(post_save, sender=User)
def follow_deactivation(
    instance: User, created: bool, update_fields: Collection[str] | None, **kwargs: Any
) -> None:
    if not created and (update_fields is None or "is_active" in update_fields):
        follow_author(author=instance, now_ms=timesource.now_ms())
