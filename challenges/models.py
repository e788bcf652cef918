from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from puzzle_runtime.tiles.models import Attempt
from works.models import Level, Picture


class Daily(models.Model):
    """A day's board. Its type and tier follow from the date, so they are not stored."""

    date = models.DateField(_("date"), primary_key=True)
    # Attempts keep a played picture from being deleted. A day that nobody played does not.
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, related_name="+")
    tiles = models.JSONField()
    # The day's first picture was taken down, and this is another.
    replaced = models.BooleanField(_("replaced after a takedown"), default=False)

    class Meta:
        verbose_name = _("day")
        verbose_name_plural = _("days")
        default_permissions = ["view"]

    def __str__(self) -> str:
        return self.date.isoformat()


class Pin(models.Model):
    """An admin's choice of picture for a day to come."""

    date = models.DateField(_("date"), unique=True)
    level = models.ForeignKey(
        Level,
        models.CASCADE,
        # The admin lets its level chooser filter only for a relation that has a name.
        related_name="pins",
        verbose_name=_("level"),
        limit_choices_to={"work__status": "published", "work__visibility": "public"},
    )

    class Meta:
        verbose_name = _("pinned picture")
        verbose_name_plural = _("pinned pictures")

    def __str__(self) -> str:
        return self.date.isoformat()


class State(models.TextChoices):
    PLAYING = "playing"
    RANKED = "ranked"
    HELD = "held"
    REJECTED = "rejected"
    # A takedown ended the attempt.
    INTERRUPTED = "interrupted"


class DailyResult(models.Model):
    """A player's one scored attempt at a day."""

    daily = models.ForeignKey(Daily, models.CASCADE, related_name="results", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="daily_results", db_index=False
    )
    attempt = models.OneToOneField(Attempt, models.CASCADE, related_name="daily_result")

    state = models.CharField(max_length=12, choices=State, default=State.PLAYING)
    completion = models.FloatField(default=0)
    score = models.PositiveIntegerField(default=0)
    finished_at_ms = models.BigIntegerField(default=0)

    earned = models.BooleanField(default=False)
    claimed = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(
                fields=["daily", "state", "-score", "finished_at_ms", "id"],
                name="daily_in_rank_order",
            )
        ]
        constraints = [
            models.UniqueConstraint(fields=["player", "daily"], name="one_result_a_day"),
            models.CheckConstraint(
                condition=Q(completion__range=(0, 1)), name="completion_is_a_share"
            ),
            models.CheckConstraint(
                condition=Q(claimed=False) | Q(earned=True), name="claimed_only_if_earned"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.daily_id}: {self.score}"

    @property
    def is_over(self) -> bool:
        """Whether the player has used their attempt. After an interruption they get another."""
        return self.state not in (State.PLAYING, State.INTERRUPTED)


class Progress(models.Model):
    """A player's progress towards one achievement. Its texts are in the catalogue."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    achievement = models.CharField(max_length=40)
    amount = models.PositiveIntegerField(default=0)
    unlocked_at_ms = models.BigIntegerField(null=True, blank=True)
    # Unlocked, and the player has not been told yet.
    is_news = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["player", "achievement"], name="one_progress_a_player")
        ]

    def __str__(self) -> str:
        return f"{self.achievement}: {self.amount}"
