from challenges.achievements import measures, progress
from challenges.achievements.presenters import present_all
from challenges.daily import results
from challenges.models import DailyResult
from tilelight import timesource
from tilelight.accounts.export import Archive
from tilelight.accounts.models import User
from tilelight.site import hooks

hooks.routes.add("challenges.urls")
hooks.slots.add(hooks.SlotTemplate("nav_daily", "challenges/nav_dot.html", results.has_unclaimed))
hooks.slots.add(hooks.SlotTemplate("page_end", "challenges/news.html", progress.has_news))
hooks.unfinished_rows.add(hooks.UnfinishedRows(results.under_way, results.continue_entries))


@hooks.merge_guest.add
def bring_days_and_progress(guest: User, account: User) -> None:
    now_ms = timesource.now_ms()
    results.merge_results(guest=guest, account=account)
    progress.merge_progress(guest=guest, account=account, now_ms=now_ms)
    # Their days together may make a streak that neither had.
    progress.advance(player_id=account.id, amounts=measures.of_dailies(account.id), now_ms=now_ms)


@hooks.delete_account.add
def lock_days(player: User) -> None:
    """Deleting a player locks their wallet, and a claim locks its result before the wallet."""
    list(DailyResult.objects.filter(player=player).select_for_update().order_by("id").values("id"))


@hooks.export_account.add
def export_days_and_progress(player: User, archive: Archive) -> None:
    own = DailyResult.objects.filter(player=player).select_related("attempt").order_by("daily")
    archive.add_json(
        "daily",
        [
            {
                "date": result.daily_id,
                "runId": result.attempt.run_id,
                "state": result.state,
                "completion": result.completion,
                "score": result.score,
                "claimed": result.claimed,
            }
            for result in own.iterator()
        ],
    )
    archive.add_json("achievements", present_all(player.id))
