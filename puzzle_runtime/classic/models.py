from django.conf import settings
from django.db import models
from django.db.models import Case, Expression, Q, Value, When
from django.db.models.functions import Concat
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from puzzle_runtime.classic.rules.cut import Cut
from puzzle_runtime.leaderboards.models import Game
from puzzle_runtime.leaderboards.variants import Variant
from tilelight.ids import ID_LENGTH
from works.models import Picture

PUZZLE = "classic"
ROTATION = "rotation"


class CutStyle(models.TextChoices):
    CLASSIC = "classic", pgettext_lazy("cut", "Classic")
    WAVY = "wavy", pgettext_lazy("cut", "Wavy")
    SQUARE = "square", pgettext_lazy("cut", "Square")


class Table(Game):
    """One classic game. Its row is the lock for its seats, its log and its checkpoint."""

    # The host.
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    picture = models.ForeignKey(Picture, models.PROTECT, related_name="+")

    wanted_pieces = models.PositiveIntegerField()
    cols = models.PositiveSmallIntegerField()
    rows = models.PositiveSmallIntegerField()
    cell_height = models.PositiveSmallIntegerField()
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    rotation = models.BooleanField()
    cut_style = models.CharField(max_length=10, choices=CutStyle)
    seed = models.PositiveBigIntegerField()
    ranked = models.BooleanField()
    # Set for one player's copy of a race's deal, which is timed from `created_at_ms` on.
    race_id = models.CharField(max_length=ID_LENGTH, blank=True)
    is_shared = models.BooleanField(default=False)
    only_host_tidies = models.BooleanField(default=False)
    trays = models.JSONField(default=list, blank=True)

    seq = models.PositiveIntegerField(default=0)
    # Random, and new with each write to the log. See `layouts`.
    stamp = models.PositiveBigIntegerField(default=0)
    checkpoint_seq = models.PositiveIntegerField(default=0)
    group_count = models.PositiveIntegerField()
    played_ms = models.BigIntegerField(default=0)
    created_at_ms = models.BigIntegerField()
    changed_at_ms = models.BigIntegerField()

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(fields=["player", "work_id"], name="table_by_host"),
            models.Index(fields=["finished_at_ms"], condition=~Q(review=""), name="table_held"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(status="playing", group_count__gt=1, elapsed_ms=None)
                | Q(status="cleared", group_count=1, elapsed_ms__isnull=False),
                name="table_solved_at_one_group",
            )
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def cut(self) -> Cut:
        return Cut(self.cols, self.rows, self.cell_height)

    @property
    def progress(self) -> float:
        """The share of all joins that is made."""
        return (self.cut.pieces - self.group_count) / (self.cut.pieces - 1)

    @property
    def variant(self) -> Variant:
        return Variant(PUZZLE, self.wanted_pieces, ROTATION if self.rotation else "")

    @classmethod
    def variant_name(cls) -> Expression:
        option = Case(When(rotation=True, then=Value(f":{ROTATION}")), default=Value(""))
        return Concat(Value(f"{PUZZLE}:"), "wanted_pieces", option, output_field=models.CharField())


class HeldSpeedRun(Table):
    """A speed run that was too fast to rank without a review."""

    class Meta:
        proxy = True
        verbose_name = _("held speed run")
        verbose_name_plural = _("held speed runs")
        default_permissions = ()


class Seat(models.Model):
    """Who may see a table and move its pieces."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )

    # The nickname at a shared table.
    name = models.CharField(max_length=40, blank=True)
    joins = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["player", "table"], name="one_seat_a_player")
        ]

    def __str__(self) -> str:
        return f"{self.player_id} at {self.table_id}"


class LoggedMove(models.Model):
    """One entry of a table's log. Entries are only ever appended."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="moves", db_index=False)
    seq = models.PositiveIntegerField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    client_id = models.CharField(max_length=64)
    n = models.PositiveIntegerField()

    piece = models.PositiveSmallIntegerField()
    x = models.PositiveIntegerField()
    y = models.PositiveIntegerField()
    turn = models.PositiveSmallIntegerField()
    snap = models.BooleanField()
    size = models.PositiveIntegerField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["table", "seq"], name="one_move_a_seq"),
            models.UniqueConstraint(fields=["table", "client_id", "n"], name="move_logged_once"),
        ]

    def __str__(self) -> str:
        return f"{self.table_id} #{self.seq}"


class Checkpoint(models.Model):
    """A table's pieces as dealt, and as of its `checkpoint_seq`.

    Each is four little-endian 32-bit integers for each piece: x, y, turn and group.
    """

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="+")
    dealt = models.BinaryField()
    pieces = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.table_id


class LargePicture(models.Model):
    """The job that cuts a picture again, larger, and its outcome."""

    class State(models.TextChoices):
        WAITING = "waiting"
        READY = "ready"
        FAILED = "failed"

    picture = models.OneToOneField(Picture, models.CASCADE, primary_key=True, related_name="large")
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    tries = models.PositiveSmallIntegerField(default=0)
    queued_at_ms = models.BigIntegerField()
    byte_count = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.picture_id
