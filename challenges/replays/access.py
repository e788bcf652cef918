"""Who may watch which attempt."""

from datetime import date

from django.utils.translation import gettext as _

from challenges.daily.boards import is_revealed
from challenges.daily.results import result_of
from challenges.models import DailyResult, State
from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.tiles.models import Attempt
from tilelight.errors import Forbidden, NotFound
from works.models import Picture, WorkStatus


def watchable_attempt(*, attempt_id: str, viewer_id: str | None, now_ms: int) -> Attempt:
    """A player's own finished attempt, or anyone's that was fit for a leaderboard.

    A clear stays open after its player sets a better time, so that shared links keep working.
    """
    finished = Attempt.objects.filter(id=attempt_id).exclude(status=Status.PLAYING)
    attempt = finished.select_related("run", "player", "picture__work", "daily_result").first()
    if attempt is None or attempt.picture.is_blocked:
        raise _no_such_replay()
    result = daily_result_of(attempt)
    if result is None:
        was_ranked = attempt.status == Status.CLEARED and not attempt.is_held
        is_open = was_ranked and not attempt.run.single_level and _is_on_show(attempt.picture)
    else:
        own_result = result_of(viewer_id, result.daily_id, now_ms)
        if not is_revealed(result.daily_id, own_result, now_ms):
            raise Forbidden(
                "replay_locked",
                _("A daily's replays open once you have played it, or when the day is over."),
            )
        is_open = result.state == State.RANKED and _may_see_daily(attempt.picture, own_result)
    if not is_open and attempt.player_id != viewer_id:
        raise _no_such_replay()
    return attempt


def watchable_among(
    attempt_ids: list[str], *, day: date, viewer_id: str | None, now_ms: int
) -> set[str]:
    """Those of a day's ranked attempts that `watchable_attempt` would give this viewer."""
    own_result = result_of(viewer_id, day, now_ms)
    if not is_revealed(day, own_result, now_ms):
        return set()
    attempts = Attempt.objects.filter(id__in=attempt_ids, picture__is_blocked=False)
    return {
        attempt.id
        for attempt in attempts.select_related("picture__work").only("picture")
        if _may_see_daily(attempt.picture, own_result)
    }


def daily_result_of(attempt: Attempt) -> DailyResult | None:
    return getattr(attempt, "daily_result", None)


def _may_see_daily(picture: Picture, own_result: DailyResult | None) -> bool:
    """A day's leaderboard is public, so it must not lead to a work that is now unlisted."""
    has_seen = own_result is not None and own_result.attempt.picture_id == picture.id
    return has_seen or _is_listed(picture)


def _is_on_show(picture: Picture) -> bool:
    """A picture that its creator has withdrawn or replaced is not shown to strangers."""
    work = picture.work
    is_published = work is not None and work.status == WorkStatus.PUBLISHED
    return is_published and picture.released_at_ms is None


def _is_listed(picture: Picture) -> bool:
    return _is_on_show(picture) and picture.work is not None and picture.work.is_listed


def _no_such_replay() -> NotFound:
    return NotFound("replay_not_found", _("This replay is no longer there."))
