"""Choosing a day's picture."""

from datetime import date, timedelta

from django.db.models import QuerySet

from challenges.models import Daily, Pin
from works.models import Level, Picture, PictureStatus, Visibility, WorkStatus

REMEMBERED_DAYS = 90
LATELY_DAYS = 7
FEW_LOOK_ALIKES = 0.1  # Of the pieces.
_SAMPLE = 200


def public_pictures() -> QuerySet[Picture]:
    """The ready pictures that a level of a listed work shows now."""
    return Picture.objects.filter(
        status=PictureStatus.READY,
        is_blocked=False,
        level__work__status=WorkStatus.PUBLISHED,
        level__work__visibility=Visibility.PUBLIC,
    )


def public_levels() -> QuerySet[Level]:
    return Level.objects.filter(picture__in=public_pictures())


def pick_picture(day: date, grid_size: int) -> Picture | None:
    """The pinned picture if it is still public, or else the best of a random sample."""
    pinned_level = Pin.objects.filter(date=day).values("level")
    if pinned := public_pictures().filter(level__in=pinned_level).first():
        return pinned

    earlier = Daily.objects.filter(date__gte=day - timedelta(REMEMBERED_DAYS), date__lt=day)
    last_used = dict(earlier.exclude(picture=None).order_by("date").values_list("picture", "date"))
    pictures = public_pictures().only("id", "look_alikes")
    candidates = [
        *pictures.exclude(id__in=last_used).order_by("?")[:_SAMPLE],
        *pictures.filter(id__in=last_used),
    ]

    def drawbacks(picture: Picture) -> tuple[bool, int, date]:
        used_on = last_used.get(picture.id, date.min)
        too_many = len(picture.look_alikes_at(grid_size)) - int(FEW_LOOK_ALIKES * grid_size**2)
        return (day - used_on).days <= LATELY_DAYS, max(0, too_many), used_on

    return min(candidates, key=drawbacks, default=None)
