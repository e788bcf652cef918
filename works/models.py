from typing import ClassVar

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from tilelight.ids import OpaqueIdModel
from works.pictures.geometry import BOARD_SIZES, DEFAULT_ASPECT, GUTTER_PX, Crop, Size
from works.translating import shown

MAX_TITLE = 120
MAX_SUMMARY = 2000
MAX_ALT_TEXT = 500
MAX_CREDIT = 200
MAX_SOURCE_URL = 1000
MAX_CAPTION = 2000


def picture_part_url(picture_id: str, part: str) -> str:
    # Lists build dozens of these, and reverse() would be most of their cost.
    return f"/pictures/{picture_id}/{part}.jpg"


def sheet_url(picture_id: str, grid: int) -> str:
    return picture_part_url(picture_id, f"sheet-{grid}")


class WorkStatus(models.TextChoices):
    DRAFT = "draft", _("Draft")
    PENDING = "pending", _("Awaiting review")
    PUBLISHED = "published", _("Published")
    REMOVED = "removed", _("Removed")


class Visibility(models.TextChoices):
    PUBLIC = "public", _("Public")
    UNLISTED = "unlisted", _("Unlisted")


class PictureStatus(models.TextChoices):
    PROCESSING = "processing", _("Processing")
    READY = "ready", _("Ready")
    FAILED = "failed", _("Failed")


class SetAsideReason(models.TextChoices):
    DUPLICATE = "duplicate"
    BLURRED = "blurred"
    BLANK = "blank"
    SURPLUS = "surplus"


class Work(OpaqueIdModel):
    """A creator's ordered set of levels."""

    Status: ClassVar = WorkStatus
    Visibility: ClassVar = Visibility

    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="works")
    title = models.CharField(max_length=MAX_TITLE)
    summary = models.TextField(blank=True)
    tags = models.JSONField(default=list, blank=True)
    allow_remix = models.BooleanField(default=False)

    status = models.CharField(max_length=10, choices=WorkStatus, default=WorkStatus.DRAFT)
    visibility = models.CharField(max_length=10, choices=Visibility, default="public")
    status_before_removal = models.CharField(max_length=10, choices=WorkStatus, blank=True)
    # Set while the work is a draft only because its author's account is deactivated.
    status_before_deactivation = models.CharField(max_length=10, choices=WorkStatus, blank=True)
    # Why the work was taken down or sent back. Its creator reads this.
    moderation_note = models.TextField(blank=True)

    cover_level = models.ForeignKey(
        "Level", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # These two follow from the ready levels, and are kept here so that a card needs no join.
    cover = models.ForeignKey("Picture", models.PROTECT, null=True, blank=True, related_name="+")
    level_count = models.PositiveIntegerField(default=0)
    play_count = models.PositiveBigIntegerField(default=0)
    like_count = models.PositiveBigIntegerField(default=0)

    # The credit outlives the remixed work, so its title and author are kept beside the link.
    remix_of = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    remix_of_title = models.CharField(max_length=MAX_TITLE, blank=True)
    remix_of_author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    # Names what a command made this from, so that running the command again adds nothing.
    import_key = models.CharField(max_length=64, blank=True)

    created_at_ms = models.BigIntegerField()
    updated_at_ms = models.BigIntegerField()
    # The first publication: withdrawing and publishing again does not make a work new.
    published_at_ms = models.BigIntegerField(null=True, blank=True)

    class Meta:
        verbose_name = _("work")
        verbose_name_plural = _("works")
        indexes = [
            models.Index(fields=["author", "-created_at_ms", "-id"], name="work_by_author"),
            models.Index(fields=["status", "visibility", "-published_at_ms"], name="work_listed"),
        ]
        constraints = [
            models.CheckConstraint(condition=Q(status__in=WorkStatus.values), name="work_status"),
            models.CheckConstraint(
                condition=Q(visibility__in=["public", "unlisted"]), name="work_visibility"
            ),
            models.CheckConstraint(
                condition=~Q(status=WorkStatus.PUBLISHED) | Q(published_at_ms__isnull=False),
                name="published_work_has_a_date",
            ),
            models.UniqueConstraint(
                fields=["author", "import_key"],
                condition=~Q(import_key=""),
                name="work_imported_once",
            ),
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def shown_title(self) -> str:
        return shown(self.title, work_id=self.id)

    @property
    def shown_summary(self) -> str:
        return shown(self.summary, work_id=self.id)

    @property
    def shown_tags(self) -> dict[str, str]:
        """Each tag, and how the reader sees it."""
        return {tag: shown(tag, work_id=self.id) for tag in self.tags}

    @property
    def is_listed(self) -> bool:
        return self.status == WorkStatus.PUBLISHED and self.visibility == Visibility.PUBLIC

    @property
    def cover_url(self) -> str | None:
        return picture_part_url(self.cover_id, "cover") if self.cover_id else None


class EarlierCredit(models.Model):
    """A work that a remix's source was itself made from. The nearest has the lowest id."""

    remix = models.ForeignKey(Work, models.CASCADE, related_name="earlier_credits")
    source = models.ForeignKey(Work, models.SET_NULL, null=True, related_name="+")
    title = models.CharField(max_length=MAX_TITLE)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )

    class Meta:
        default_permissions = ()
        ordering = ["id"]

    def __str__(self) -> str:
        return self.title


class Original(OpaqueIdModel):
    """An uploaded file. It is kept only so that it can be cropped again, and is never served."""

    work = models.ForeignKey(Work, models.CASCADE, related_name="originals")
    byte_count = models.PositiveBigIntegerField()
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    # The name of the folder that the file was in, from which a plan may take a title or a tag.
    folder = models.CharField(max_length=MAX_TITLE, blank=True)

    def __str__(self) -> str:
        return self.id

    @property
    def size(self) -> Size:
        return self.width, self.height


class Measurement(models.Model):
    """The fields of an original's `Measures` and `Embedded`. Only plans read them."""

    original = models.OneToOneField(Original, models.CASCADE, primary_key=True)
    thumbnail = models.BinaryField()
    subject_map = models.BinaryField()
    sharpness = models.FloatField()
    detail = models.FloatField()
    contrast = models.FloatField()
    edge_height = models.FloatField()
    titles = models.JSONField(default=list)
    keywords = models.JSONField(default=list)
    taken_at_s = models.BigIntegerField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.original_id


class Picture(OpaqueIdModel):
    """One crop of one original. Once ready it never changes: another crop is another picture."""

    Status: ClassVar = PictureStatus
    gutter_px: ClassVar[int] = GUTTER_PX

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    work = models.ForeignKey(Work, models.SET_NULL, null=True, related_name="pictures")
    original = models.ForeignKey(Original, models.SET_NULL, null=True, related_name="pictures")
    aspect = models.CharField(
        max_length=5, choices=[(name, name) for name in BOARD_SIZES], default=DEFAULT_ASPECT
    )
    # Left, top and width; empty for the largest centred crop.
    crop_fractions = models.JSONField(default=list, blank=True)

    status = models.CharField(
        max_length=10, choices=PictureStatus, default=PictureStatus.PROCESSING
    )
    # Each try at cutting writes its own files, so a slow try cannot overwrite a finished one.
    tries = models.PositiveSmallIntegerField(default=0)
    claimed_until_ms = models.BigIntegerField(default=0)
    requeue_at_ms = models.BigIntegerField(default=0)

    look_alikes = models.JSONField(default=dict, blank=True)
    appearance = models.BinaryField(default=b"")
    fingerprint = models.BigIntegerField(default=0)
    # The same two of the uncropped picture, by which another crop of it is recognised.
    source_appearance = models.BinaryField(default=b"")
    source_fingerprint = models.BigIntegerField(default=0)
    colour = models.CharField(max_length=7, blank=True)
    byte_count = models.PositiveBigIntegerField(default=0)

    # Painted by an image model.
    is_generated = models.BooleanField(default=False)
    is_blocked = models.BooleanField(default=False)
    created_at_ms = models.BigIntegerField()
    # When its level stopped using it. Attempts may still use it.
    released_at_ms = models.BigIntegerField(null=True, blank=True)

    class Meta:
        verbose_name = _("picture")
        verbose_name_plural = _("pictures")
        indexes = [
            models.Index(
                fields=["requeue_at_ms"],
                condition=Q(status=PictureStatus.PROCESSING),
                name="picture_waiting",
            ),
            models.Index(
                fields=["released_at_ms"],
                condition=Q(released_at_ms__isnull=False),
                name="picture_released",
            ),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(status__in=PictureStatus.values), name="picture_status"
            ),
            models.CheckConstraint(
                condition=Q(aspect__in=list(BOARD_SIZES)), name="picture_aspect"
            ),
        ]

    def __str__(self) -> str:
        return self.id

    @property
    def is_ready(self) -> bool:
        return self.status == PictureStatus.READY

    @property
    def crop(self) -> Crop | None:
        return Crop(*self.crop_fractions) if self.crop_fractions else None

    @property
    def picture_url(self) -> str:
        return picture_part_url(self.id, "picture")

    @property
    def cover_url(self) -> str:
        return picture_part_url(self.id, "cover")

    def sheet_url(self, grid: int) -> str:
        return sheet_url(self.id, grid)

    def look_alikes_at(self, grid: int) -> list[int]:
        return list(self.look_alikes.get(str(grid), ()))


class LevelDetails(OpaqueIdModel):
    """What a level keeps while it is set aside."""

    title = models.CharField(max_length=MAX_TITLE, blank=True)
    alt_text = models.CharField(max_length=MAX_ALT_TEXT, blank=True)
    credit = models.CharField(max_length=MAX_CREDIT, blank=True)
    creator = models.CharField(max_length=MAX_CREDIT, blank=True)
    source_url = models.CharField(max_length=MAX_SOURCE_URL, blank=True)
    licence = models.CharField(max_length=MAX_CREDIT, blank=True)
    caption = models.CharField(max_length=MAX_CAPTION, blank=True)
    # The credit fields that came with a remixed or generated picture. They cannot be changed.
    inherited_credits = models.JSONField(default=list, blank=True)
    # The error code of the last picture that could not be cut.
    problem = models.CharField(max_length=40, blank=True)
    import_key = models.CharField(max_length=64, blank=True)

    class Meta:
        abstract = True


class Level(LevelDetails):
    work = models.ForeignKey(Work, models.CASCADE, related_name="levels")
    position = models.PositiveIntegerField()
    picture = models.OneToOneField(Picture, models.PROTECT, related_name="level")
    # A replacement waits here while it is cut, so the level stays playable, even if that fails.
    next_picture = models.OneToOneField(
        Picture, models.PROTECT, null=True, blank=True, related_name="+"
    )

    class Meta:
        verbose_name = _("level")
        verbose_name_plural = _("levels")
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["work", "position"], name="one_level_a_position"),
            models.CheckConstraint(condition=Q(position__gte=1), name="positions_start_at_one"),
            models.UniqueConstraint(
                fields=["work", "import_key"],
                condition=~Q(import_key=""),
                name="level_imported_once",
            ),
        ]

    def __str__(self) -> str:
        return self.title or f"#{self.position}"

    @property
    def newest_picture(self) -> Picture:
        return self.next_picture or self.picture

    @property
    def shown_title(self) -> str:
        return shown(self.title, work_id=self.work_id)

    @property
    def shown_alt_text(self) -> str:
        return shown(self.alt_text, work_id=self.work_id)


class SetAsideLevel(LevelDetails):
    """A level that stays with its work, and that only the creator sees."""

    work = models.ForeignKey(Work, models.CASCADE, related_name="set_aside")
    picture = models.OneToOneField(Picture, models.PROTECT, related_name="set_aside")
    reason = models.CharField(max_length=10, choices=SetAsideReason)

    class Meta:
        default_permissions = ()
        constraints = [
            models.CheckConstraint(
                condition=Q(reason__in=SetAsideReason.values), name="set_aside_reason"
            ),
        ]

    def __str__(self) -> str:
        return self.title or self.id
