"""The "wallet manager" group, which `migrate` keeps at exactly the permissions allowed here."""

from django.apps import apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission

GROUP_NAME = "wallet manager"

_allowed = {
    "wallet.view_wallet",
    "wallet.adjust_wallet",
    "wallet.view_entry",
    "wallet.reverse_entry",
}


def allow(*permissions: str) -> None:
    """Add `app_label.codename` permissions to the group. Call it from `AppConfig.ready`."""
    _allowed.update(permissions)


def sync_group(*, using: str) -> None:
    app_labels = {name.partition(".")[0] for name in _allowed}
    # Django creates permissions app by app, and has not reached those listed after the wallet.
    for label in app_labels:
        create_permissions(apps.get_app_config(label), verbosity=0, using=using)
    candidates = Permission.objects.using(using).filter(content_type__app_label__in=app_labels)
    group, _created = Group.objects.using(using).get_or_create(name=GROUP_NAME)
    group.permissions.set(
        permission
        for permission in candidates.select_related("content_type")
        if f"{permission.content_type.app_label}.{permission.codename}" in _allowed
    )
