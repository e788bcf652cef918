"""What the runtime does when something happens to a player or a work."""

from itertools import islice
from typing import Any

from django.db.models import QuerySet
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from puzzle_runtime import level_boards
from puzzle_runtime.models import Attempt, Purchase, Run, Score
from puzzle_runtime.scores import keep_best
from puzzle_runtime.tasks import end_removed_attempts
from tilelight import jobs
from tilelight.accounts.export import Archive
from tilelight.accounts.models import User
from tilelight.accounts.signals import account_deleting, account_exporting, guest_merging
from works.models import Level, Picture, Work
from works.signals import pictures_erasing, work_changed, work_removed

_SCORES_A_STATEMENT = 90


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


@receiver(guest_merging)
def bring_runs_and_scores(*, guest: User, account: User, **kwargs: Any) -> None:
    # Keys are per player, so the guest's could clash with the account's.
    Run.objects.filter(player=guest).update(player=account, start_key="")
    Attempt.objects.filter(player=guest).update(player=account)
    taken = Purchase.objects.filter(player=account).values("key")
    Purchase.objects.filter(player=guest).exclude(key__in=taken).update(player=account)
    scores = iter(Score.objects.filter(player=guest))
    while batch := list(islice(scores, _SCORES_A_STATEMENT)):
        for score in batch:
            score.player = account
        keep_best(batch)


@receiver(account_deleting)
def lock_runs(*, player: User, **kwargs: Any) -> None:
    """Deleting a player locks their wallet, and runs are locked before wallets."""
    list(Run.objects.filter(player=player).select_for_update().order_by("id").values("id"))


@receiver(pictures_erasing)
def forget_captions(*, pictures: QuerySet[Picture], **kwargs: Any) -> None:
    """Other players' attempts stay, but without the words that this creator wrote."""
    Attempt.objects.filter(picture__in=pictures).update(caption={})


@receiver(account_exporting)
def export_attempts(*, player: User, archive: Archive, **kwargs: Any) -> None:
    attempts = Attempt.objects.filter(player=player).order_by("started_at_ms")
    archive.add_json(
        "attempts.json",
        [
            {
                "runId": attempt.run_id,
                "workId": attempt.work_id,
                "workTitle": attempt.caption.get("workTitle", ""),
                "levelId": attempt.level_id,
                "levelIndex": attempt.level_index,
                "status": attempt.status,
                "startedAtMs": attempt.started_at_ms,
                "elapsedMs": attempt.elapsed_ms,
                "initialTiles": attempt.initial_tiles,
                "moves": attempt.moves,
                "propsUsed": attempt.props_used,
            }
            for attempt in attempts.iterator()
        ],
    )
