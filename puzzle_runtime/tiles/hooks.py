from django.db.models import Q
from django.urls import path

from puzzle_runtime.leaderboards import puzzles
from puzzle_runtime.tiles.continuing import continue_entries, current_attempts
from puzzle_runtime.tiles.models import Attempt, Purchase, Run
from puzzle_runtime.tiles.puzzle import Tiles
from puzzle_runtime.tiles.sockets import RunConsumer
from tilelight import timesource
from tilelight.accounts.export import Archive
from tilelight.accounts.models import User
from tilelight.site import hooks

hooks.routes.add("puzzle_runtime.tiles.urls")
hooks.sockets.add(path("ws/runs/<slug:run_id>", RunConsumer.as_asgi()))  # type: ignore[arg-type]
hooks.unfinished_rows.add(hooks.UnfinishedRows(current_attempts, continue_entries))
puzzles.registry.add(Tiles())


def _cleared_or_recent(since_ms: int) -> Q:
    return ~Q(status="failed") | Q(started_at_ms__gte=since_ms)


hooks.guest_rows.add(hooks.GuestRows(Attempt, keep=_cleared_or_recent))
hooks.guest_rows.add(hooks.GuestRows(Purchase, keep=None))
hooks.guest_rows.add(hooks.GuestRows(Run, keep=None))


@hooks.merge_guest.add
def bring_runs(guest: User, account: User) -> None:
    # Keys are per player, so the guest's could clash with the account's.
    Run.objects.filter(player=guest).update(player=account, start_key="")
    Attempt.objects.filter(player=guest).update(player=account)
    taken = Purchase.objects.filter(player=account).values("key")
    Purchase.objects.filter(player=guest).exclude(key__in=taken).update(player=account)


@hooks.delete_account.add
def lock_runs(player: User) -> None:
    """Deleting a player locks their wallet, and runs are locked before wallets."""
    list(Run.objects.filter(player=player).select_for_update().order_by("id").values("id"))


@hooks.export_account.add
def export_attempts(player: User, archive: Archive) -> None:
    attempts = Attempt.objects.filter(player=player).order_by("started_at_ms")
    attempts = attempts.exclude(~Q(run__race_id=""), started_at_ms__gt=timesource.now_ms())
    archive.add_json(
        "attempts.json",
        [
            {
                "runId": attempt.run_id,
                "workId": attempt.work_id,
                "workTitle": attempt.caption.get("workTitle", ""),
                "levelId": attempt.level_id,
                "levelIndex": attempt.level_index,
                "variant": str(attempt.variant),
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
