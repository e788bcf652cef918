"""Takes a deleted player's name out of the admin's history."""

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db.models import CASCADE, CharField, Model, Q, QuerySet
from django.db.models.functions import Cast

from tilelight.accounts.models import User

# Stored, so it is not translated.
ANONYMOUS = "(deleted account)"


def forget_player(player: User) -> None:
    """Entries keep who did what and when. They lose the name of the player and of their rows."""
    logged = ContentType.objects.filter(id__in=LogEntry.objects.values("content_type"))
    for kind in logged:
        model = kind.model_class()
        if model is not None:
            ids = _rows_of(player, model).values(text_id=Cast("pk", CharField()))
            entries = LogEntry.objects.filter(content_type=kind, object_id__in=ids)
            entries.update(object_repr=ANONYMOUS)


def _rows_of(player: User, model: type[Model]) -> QuerySet[Model]:
    owned = Q(pk=player.pk) if model is User else Q(pk__in=[])
    for field in model._meta.concrete_fields:
        link = field.remote_field
        if link and link.model is User and (field.one_to_one or link.on_delete is CASCADE):
            owned |= Q(**{field.name: player})
    return model._base_manager.filter(owned)
