from dataclasses import fields

from django.conf import settings
from django.db import models
from django.db.models import Expression, F, Q, Value
from django.db.models.functions import Concat
from django.utils.translation import gettext_lazy as _

from puzzle_runtime.leaderboards.models import Game
from puzzle_runtime.leaderboards.variants import Variant
from puzzle_runtime.tiles.rules.clock import Clock
from tilelight.ids import ID_LENGTH, OpaqueIdModel
from works.models import Picture

PUZZLE = "tiles"
KEY_LENGTH = 200
CLOCK_FIELDS = [field.name for field in fields(Clock)]


def tiles_variant(grid_size: int) -> Variant:
    return Variant(PUZZLE, grid_size)


class FailReason(models.TextChoices):
    TIMEOUT = "timeout"
    ABANDONED = "abandoned"
    REMOVED = "removed"


class Prop(models.TextChoices):
    HINT = "hint", _("Hint")
    PREVIEW = "preview", _("Original")
    FREEZE = "freezeTime", _("Freeze")


class Outcome(models.TextChoices):
    USED = "used"
    EXPIRED = "expired"


class Run(OpaqueIdModel):
    """One player's sequence of levels. Its row is the lock for all of its attempts."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="runs")
    level_index = models.PositiveIntegerField()
    version = models.PositiveIntegerField(default=1)
    # Every work that the run has been through, the current one last.
    work_ids = models.JSONField(default=list)
    # One level on given tiles, which stays off the picture's leaderboard and earns no reward.
    single_level = models.BooleanField(default=False)
    # Set for a single level that is one player's copy of a race's deal. It has no props or pauses.
    race_id = models.CharField(max_length=ID_LENGTH, blank=True, default="")

    # The page that holds the clock, and the last call number seen from each recent page.
    client_id = models.CharField(max_length=64, blank=True)
    client_seqs = models.JSONField(default=dict, blank=True)

    start_key = models.CharField(max_length=KEY_LENGTH, blank=True)
    start_request = models.CharField(max_length=140, blank=True)
    restart_of = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    created_at_ms = models.BigIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "start_key"], condition=~Q(start_key=""), name="one_run_a_key"
            )
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def work_id(self) -> str:
        return str(self.work_ids[-1])


class Attempt(Game):
    """One timed board."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="attempts", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="attempts", db_index=False
    )
    level_index = models.PositiveIntegerField()
    picture = models.ForeignKey(Picture, models.PROTECT, related_name="attempts")

    grid_size = models.PositiveSmallIntegerField(_("grid"))
    initial_tiles = models.JSONField()
    moves = models.JSONField(default=list, blank=True)
    props_used = models.JSONField(default=list, blank=True)
    preview_open = models.BooleanField(default=False)

    time_limit_ms = models.BigIntegerField()
    started_at_ms = models.BigIntegerField()
    changed_at_ms = models.BigIntegerField()
    frozen_ms = models.BigIntegerField(default=0)
    freeze_left_ms = models.BigIntegerField(default=0)
    paused_ms = models.BigIntegerField(default=0)
    pause_started_at_ms = models.BigIntegerField(null=True, blank=True)
    # No pause or freeze carries the attempt past this moment.
    ends_by_ms = models.BigIntegerField(null=True, blank=True)
    # Follows from the clock, and is stored so that the sweep can find it in an index.
    deadline_ms = models.BigIntegerField()

    fail_reason = models.CharField(max_length=10, choices=FailReason, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["deadline_ms"], condition=Q(status="playing"), name="attempt_due"),
            models.Index(fields=["player", "work_id"], name="attempt_by_player"),
            models.Index(fields=["finished_at_ms"], condition=~Q(review=""), name="attempt_held"),
        ]
        constraints = [
            models.UniqueConstraint(fields=["run", "level_index"], name="one_attempt_a_level"),
            models.UniqueConstraint(
                fields=["run"], condition=Q(status="playing"), name="one_board_at_a_time"
            ),
            models.CheckConstraint(
                condition=Q(status="playing", finished_at_ms=None, elapsed_ms=None, fail_reason="")
                | Q(status="failed", finished_at_ms__isnull=False, elapsed_ms=None)
                | Q(
                    status="cleared",
                    finished_at_ms__isnull=False,
                    elapsed_ms__isnull=False,
                    elapsed_ms__range=(0, F("time_limit_ms")),
                ),
                name="attempt_has_one_outcome",
            ),
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def clock(self) -> Clock:
        return Clock(*(getattr(self, name) for name in CLOCK_FIELDS))

    def set_clock(self, clock: Clock) -> None:
        for name in CLOCK_FIELDS:
            setattr(self, name, getattr(clock, name))
        self.deadline_ms = min(clock.deadline_ms, self.ends_by_ms or clock.deadline_ms)

    @property
    def variant(self) -> Variant:
        return tiles_variant(self.grid_size)

    @classmethod
    def variant_name(cls) -> Expression:
        return Concat(Value(f"{PUZZLE}:"), "grid_size", output_field=models.CharField())


class HeldScore(Attempt):
    """A clear that was too fast to rank without a review."""

    class Meta:
        proxy = True
        verbose_name = _("held score")
        verbose_name_plural = _("held scores")
        default_permissions = ["view"]
        permissions = [("review_heldscore", "Can approve or reject held scores")]


class Purchase(models.Model):
    """The outcome of buying a prop under one idempotency key."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    key = models.CharField(max_length=KEY_LENGTH)
    run = models.ForeignKey(Run, models.CASCADE, related_name="purchases")
    level_index = models.PositiveIntegerField()
    kind = models.CharField(max_length=10, choices=Prop)
    outcome = models.CharField(max_length=10, choices=Outcome)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="one_purchase_a_key")]

    def __str__(self) -> str:
        return f"{self.kind}: {self.outcome}"
