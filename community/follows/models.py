from django.conf import settings
from django.db import models
from django.db.models import F, Q


class Relation(models.Model):
    """What `player` has chosen about `other`."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    other = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    created_at_ms = models.BigIntegerField()

    class Meta:
        abstract = True
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["player", "other"], name="%(class)s_once"),
            models.CheckConstraint(condition=~Q(player=F("other")), name="%(class)s_another"),
        ]

    def __str__(self) -> str:
        return f"{self.player_id} → {self.other_id}"


class Follow(Relation):
    pass


class Block(Relation):
    """`other` cannot follow or write to `player`, who no longer sees their comments."""
