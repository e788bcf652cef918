from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.models import Group
from django.db import transaction
from django.db.models.signals import post_delete, post_migrate, post_save
from django.dispatch import receiver

from tilelight.site import loading
from tilelight.site.access import CREATORS_GROUP
from tilelight.site.models import FooterLink, Identity, Page


@receiver([post_save, post_delete], sender=Identity)
@receiver([post_save, post_delete], sender=FooterLink)
@receiver([post_save, post_delete], sender=Page)
def show_change_at_once(**kwargs: Any) -> None:
    transaction.on_commit(loading.reload)


@receiver(post_migrate)
def make_creators_group(sender: AppConfig, **kwargs: Any) -> None:
    """Not a migration: a restore runs those, and then brings its own groups."""
    if sender.label == "site" and settings.CREATORS == "group":
        Group.objects.get_or_create(name=CREATORS_GROUP)
