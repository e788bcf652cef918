"""What the runtime does when something happens to a player or a work."""

from typing import Any

from django.db.models import QuerySet
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from puzzle_runtime.leaderboards import levels as level_boards
from puzzle_runtime.tiles.models import Attempt, Score
from puzzle_runtime.tiles.tasks import end_removed_attempts
from tilelight.accounts.models import User
from tilelight.ops import jobs
from works.models import Level, Picture, Work
from works.signals import pictures_erasing, work_changed, work_removed


@receiver(work_removed)
def end_attempts(**kwargs: Any) -> None:
    # Later, not here: the takedown holds the work's lock, and runs are locked before works.
    jobs.enqueue(end_removed_attempts)


@receiver([work_changed, work_removed])
def forget_boards_of_work(*, work: Work, **kwargs: Any) -> None:
    level_boards.forget(work.levels.values_list("id", flat=True))


@receiver(pre_delete, sender=Level)
def forget_board_of_level(*, instance: Level, **kwargs: Any) -> None:
    level_boards.forget([instance.id])


@receiver([post_save, pre_delete], sender=User)
def forget_boards_of_player(*, instance: User, **kwargs: Any) -> None:
    """Their name is on them. A merged guest's are covered too, as the guest is deleted."""
    if not kwargs.get("created") and kwargs.get("update_fields") != {"last_login"}:
        scores = Score.objects.filter(player=instance)
        level_boards.forget(scores.values_list("attempt__level_id", flat=True).distinct())


@receiver(pictures_erasing)
def forget_captions(*, pictures: QuerySet[Picture], **kwargs: Any) -> None:
    """Other players' attempts stay, but without the words that this creator wrote."""
    Attempt.objects.filter(picture__in=pictures).update(caption={})
