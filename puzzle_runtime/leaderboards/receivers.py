"""What the leaderboards do when a player or a work changes."""

from typing import Any

from django.db.models import QuerySet
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from puzzle_runtime.leaderboards import levels, puzzles
from puzzle_runtime.leaderboards.models import Score
from tilelight.accounts.models import User
from works.models import Level, Picture, Work
from works.signals import pictures_erasing, work_changed, work_removed


@receiver([work_changed, work_removed])
def forget_leaderboards_of_work(*, work: Work, **kwargs: Any) -> None:
    levels.forget(work.levels.values_list("id", flat=True))


@receiver(pre_delete, sender=Level)
def forget_leaderboard_of_level(*, instance: Level, **kwargs: Any) -> None:
    levels.forget([instance.id])


@receiver([post_save, pre_delete], sender=User)
def forget_leaderboards_of_player(*, instance: User, **kwargs: Any) -> None:
    """The cached rows hold the player's name. This covers a merge too, which deletes the guest."""
    if not kwargs.get("created") and kwargs.get("update_fields") != {"last_login"}:
        pictures = Score.objects.filter(player=instance).values("picture")
        levels.forget(Level.objects.filter(picture__in=pictures).values_list("id", flat=True))


@receiver(pictures_erasing)
def forget_captions(*, pictures: QuerySet[Picture], **kwargs: Any) -> None:
    """Other players' games stay, but without the words that this creator wrote."""
    for puzzle in puzzles.registry:
        puzzle.games().filter(picture__in=pictures).update(caption={})
