from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from tilelight.ids import OpaqueIdModel

MAX_MESSAGE = 2000


class Gift(OpaqueIdModel):
    """A picture and a message for whoever has the link and solves the puzzle.

    It is not a work, so no list, search, leaderboard or "Continue" can show it.
    """

    sender = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", verbose_name=_("player")
    )
    message = models.TextField(_("message"), blank=True)
    # The picture's tiles as they are shuffled, in its file and on the board.
    tiles = models.JSONField()
    look_alikes = models.JSONField(default=list)
    # For a classic jigsaw, its cut and its deal. Null for tiles.
    table = models.JSONField(null=True)
    byte_count = models.PositiveIntegerField()
    created_at_ms = models.BigIntegerField()
    # The first time that somebody other than the sender solved it.
    solved_at_ms = models.BigIntegerField(null=True)

    class Meta:
        verbose_name = _("gift")
        verbose_name_plural = _("gifts")
        default_permissions = ()

    def __str__(self) -> str:
        return self.id

    @property
    def path(self) -> str:
        return f"/gifts/{self.id}"

    @property
    def piece_count(self) -> int | None:
        return len(self.table["pieces"]) if self.table else None
