from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from tilelight.ids import OpaqueIdModel
from works.models import Work

MAX_NOTE = 1000


class ReportReason(models.TextChoices):
    INAPPROPRIATE = "inappropriate", _("Sexual, violent or hateful")
    COPYRIGHT = "copyright", _("Used without permission")
    PRIVACY = "privacy", _("Shows someone's private life")
    SPAM = "spam", _("Spam or advertising")
    OTHER = "other", _("Something else")


class Verdict(models.TextChoices):
    TAKE_DOWN = "take_down", _("Taken down")
    RESTORE = "restore", _("Restored")
    APPROVE = "approve", _("Approved")
    SEND_BACK = "send_back", _("Sent back")
    DISMISS = "dismiss", _("Reports dismissed")


# The creator is told these two, so each needs a reason.
EXPLAINED_VERDICTS = [Verdict.TAKE_DOWN, Verdict.SEND_BACK]


class Decision(OpaqueIdModel):
    """What a moderator did about a work. Decisions are only ever added."""

    work = models.ForeignKey(Work, models.CASCADE, related_name="decisions", verbose_name=_("work"))
    moderator = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("moderator"),
    )
    verdict = models.CharField(_("verdict"), max_length=10, choices=Verdict)
    reason = models.TextField(_("reason"), blank=True)
    created_at_ms = models.BigIntegerField(db_index=True)

    class Meta:
        verbose_name = _("decision")
        verbose_name_plural = _("decisions")
        ordering = ["-created_at_ms"]
        constraints = [
            models.CheckConstraint(
                condition=~Q(verdict__in=EXPLAINED_VERDICTS, reason=""), name="creator_is_told_why"
            )
        ]

    def __str__(self) -> str:
        return self.get_verdict_display()

    @property
    def is_explained(self) -> bool:
        return self.verdict in EXPLAINED_VERDICTS


class Report(OpaqueIdModel):
    """A player's complaint about a work. It is open until a decision answers it."""

    work = models.ForeignKey(Work, models.CASCADE, related_name="reports", verbose_name=_("work"))
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("reporter"),
    )
    reason = models.CharField(_("reason"), max_length=20, choices=ReportReason)
    note = models.TextField(_("note"), blank=True)
    decision = models.ForeignKey(
        Decision, models.CASCADE, null=True, related_name="reports", verbose_name=_("decision")
    )
    created_at_ms = models.BigIntegerField()

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        ordering = ["-created_at_ms"]
        constraints = [
            models.UniqueConstraint(
                fields=["work", "reporter"], condition=Q(decision=None), name="one_open_report"
            )
        ]

    def __str__(self) -> str:
        return self.get_reason_display()


class QueuedWork(Work):
    """A work that waits for a moderator: it has open reports, or needs approval."""

    class Meta:
        proxy = True
        default_permissions = ()
        verbose_name = _("queued work")
        verbose_name_plural = _("queue")
