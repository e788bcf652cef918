from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from tilelight.ids import OpaqueIdModel
from works.models import MAX_TITLE, Work


class Collection(OpaqueIdModel):
    """A player's ordered list of works."""

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("player")
    )
    title = models.CharField(_("title"), max_length=MAX_TITLE)
    description = models.TextField(_("description"), blank=True)
    is_public = models.BooleanField(_("public"), default=False)
    featured_position = models.PositiveSmallIntegerField(
        _("row on the plaza"),
        null=True,
        blank=True,
        help_text=_("The lowest numbers come first. Leave it empty for no row."),
    )
    created_at_ms = models.BigIntegerField()

    class Meta:
        verbose_name = _("collection")
        verbose_name_plural = _("collections")
        default_permissions = ()
        ordering = ["-created_at_ms", "-id"]
        indexes = [
            models.Index(
                fields=["featured_position"],
                condition=Q(featured_position__isnull=False),
                name="collection_featured",
            )
        ]

    def __str__(self) -> str:
        return self.title


class CollectionItem(models.Model):
    collection = models.ForeignKey(Collection, models.CASCADE, related_name="items", db_index=False)
    work = models.ForeignKey(Work, models.CASCADE, related_name="+")
    # Only the order counts: a deleted work leaves a gap.
    position = models.PositiveIntegerField()

    class Meta:
        default_permissions = ()
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["collection", "work"], name="work_collected_once")
        ]

    def __str__(self) -> str:
        return self.work_id
