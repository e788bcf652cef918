"""Choosing a day's picture."""

import random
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
    soon = Pin.objects.filter(date__gt=day, date__lte=day + timedelta(LATELY_DAYS))
    pinned_soon = set(soon.values_list("level__picture", flat=True))
    pictures = public_pictures().only("id", "look_alikes")
    candidates = [
        *pictures.exclude(id__in=last_used).order_by("?")[:_SAMPLE],
        *pictures.filter(id__in=last_used),
    ]
    # Ties are broken at random, so that nobody can work out today's picture from earlier days.
    random.SystemRandom().shuffle(candidates)

    def drawbacks(picture: Picture) -> tuple[int, int, bool]:
        used_on = last_used.get(picture.id, date.min)
        lateness = max(0, LATELY_DAYS + 1 - (day - used_on).days)
        too_many = len(picture.look_alikes_at(grid_size)) - int(FEW_LOOK_ALIKES * grid_size**2)
        return (
            max(lateness, picture.id in pinned_soon),
            max(0, too_many),
            picture.id in last_used,
        )

    return min(candidates, key=drawbacks, default=None)
