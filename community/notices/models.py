from django.conf import settings
from django.db import models

from works.models import Work


class NoticeKind(models.TextChoices):
    COMMENT = "comment"
    REPLY = "reply"
    REMIX = "remix"
    GIFT = "gift"
    # Never stored: it is read from the follows, so publishing writes nothing for each follower.
    WORK = "work"


class Notice(models.Model):
    recipient = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    kind = models.CharField(max_length=10, choices=NoticeKind)
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    work = models.ForeignKey(Work, models.CASCADE, null=True, related_name="+")
    comment = models.ForeignKey(
        "community.Comment", models.CASCADE, null=True, related_name="notices"
    )
    gift = models.ForeignKey("community.Gift", models.CASCADE, null=True, related_name="+")
    created_at_ms = models.BigIntegerField()

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["recipient", "-created_at_ms"], name="notice_by_recipient")]

    def __str__(self) -> str:
        return self.kind


class LastRead(models.Model):
    """Notices after this time are new."""

    player = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    at_ms = models.BigIntegerField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.player_id
