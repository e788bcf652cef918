from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from tilelight.ids import OpaqueIdModel
from works.models import Work
from works.moderation.models import ReportReason

MAX_COMMENT = 2000


class CommentStatus(models.TextChoices):
    SHOWN = "shown", pgettext_lazy("comment", "Shown")
    PENDING = "pending", _("Awaiting review")
    HIDDEN = "hidden", _("Hidden by the work's creator")
    REMOVED = "removed", _("Removed by a moderator")
    # It has no author or text, and stays only to hold its replies.
    DELETED = "deleted", pgettext_lazy("comment", "Deleted")


class Comment(OpaqueIdModel):
    work = models.ForeignKey(
        Work, models.CASCADE, related_name="+", db_index=False, verbose_name=_("work")
    )
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("player"),
    )
    # The thread's first comment. A reply has no replies of its own.
    parent = models.ForeignKey("self", models.CASCADE, null=True, related_name="replies")
    # The player whom a reply answers.
    addressee = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    text = models.TextField(_("comment"))
    status = models.CharField(_("status"), max_length=10, choices=CommentStatus)
    created_at_ms = models.BigIntegerField()
    edited_at_ms = models.BigIntegerField(null=True)

    class Meta:
        verbose_name = _("comment")
        verbose_name_plural = _("comments")
        default_permissions = ()
        indexes = [
            models.Index(fields=["work", "-created_at_ms", "-id"], name="comment_by_work"),
            models.Index(
                fields=["created_at_ms"],
                condition=Q(status=CommentStatus.PENDING),
                name="comment_pending",
            ),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(status__in=CommentStatus.values), name="comment_status"
            )
        ]

    def __str__(self) -> str:
        return self.text[:60]

    @property
    def url(self) -> str:
        return f"/works/{self.work_id}?thread={self.parent_id or self.id}#comments"


class CommentsOff(models.Model):
    """The work's creator has switched its comments off."""

    work = models.OneToOneField(Work, models.CASCADE, primary_key=True, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.work_id


class CommentReport(models.Model):
    """It waits for a moderator, whose decision deletes it."""

    comment = models.ForeignKey(Comment, models.CASCADE, related_name="reports", db_index=False)
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    reason = models.CharField(max_length=20, choices=ReportReason)
    note = models.TextField(blank=True)
    # As it was reported, so that an edit cannot hide it from the moderator.
    text = models.TextField()
    created_at_ms = models.BigIntegerField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["comment", "reporter"], name="comment_reported_once")
        ]

    def __str__(self) -> str:
        return self.get_reason_display()
