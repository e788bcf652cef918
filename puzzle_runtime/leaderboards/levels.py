"""A level's leaderboard. For a published level, the top 20 come from the cache."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from django.core.cache import cache
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from puzzle_runtime.leaderboards.puzzles import main_puzzle
from puzzle_runtime.leaderboards.ranking import EntryJson, Leaderboard, top_of, week_of
from puzzle_runtime.leaderboards.variants import Variant
from tilelight import timesource
from tilelight.accounts.authentication import has_credentials
from tilelight.accounts.models import User
from tilelight.db.prepared import prepared
from tilelight.errors import NotFound
from tilelight.ids import ID_LENGTH
from tilelight.web.recent_reads import get_recent
from works.access import may_see
from works.models import Level, WorkStatus

# Changes call `forget`. The expiry covers a change that races with a read, and Redis outages.
REMEMBER_S = 5


def leaderboard_and_top(
    *,
    viewer: Callable[[], User | None],
    level_id: str,
    variant: Variant | None,
    week: int,
    unaided: bool,
) -> tuple[Leaderboard, list[EntryJson]]:
    """`viewer` is called only if the top is not cached."""
    # Only the filters last asked for are cached, so `forget` knows every key.
    filters, key = (variant, week, unaided), _key(level_id, "top")
    remembered = get_recent(key).get(key)
    if remembered and remembered[0] == filters:
        return remembered[1], remembered[2]
    caller, level = viewer(), next(iter(_level(level_id)), None)
    if level is None or not may_see(caller, level.work):
        raise NotFound("level_not_found", _("This level is no longer there."))
    variant = variant or main_puzzle().usual_variant(level)
    leaderboard = Leaderboard(level.picture_id, str(variant), week, unaided)
    top = top_of(leaderboard)
    if level.work.status == WorkStatus.PUBLISHED:
        cache.set(key, (filters, leaderboard, top), REMEMBER_S)
    return leaderboard, top


def cached_for_visitors(view: Callable[..., Any]) -> Callable[..., Any]:
    """Keeps the whole reply of a leaderboard's view, which is the same for all visitors."""

    @wraps(view)
    def serve(request: HttpRequest, level_id: str) -> Any:
        if request.method != "GET" or has_credentials(request):
            return view(request, level_id=level_id)
        query = request.META.get("QUERY_STRING"), week_of(timesource.now_ms())
        key = _key(level_id, "reply")
        remembered = get_recent(key).get(key)
        if remembered and remembered[0] == query:
            headers = {"Vary": "Cookie, Authorization"}
            return HttpResponse(remembered[1], "application/json", headers=headers)
        response = view(request, level_id=level_id)
        if response.status_code == 200:
            cache.set(key, (query, response.render().content), REMEMBER_S)
        return response

    return serve


def forget(level_ids: Iterable[str]) -> None:
    """Once the transaction has committed: until then, other requests could cache the old rows."""
    if keys := [_key(each, part) for each in level_ids for part in ("top", "reply")]:
        transaction.on_commit(lambda: cache.delete_many(keys))


def _key(level_id: str, part: str) -> str:
    # The id comes from a URL and may be any length. Cut like this, a wrong one stays wrong.
    return f"leaderboard:{part}:{level_id[: ID_LENGTH + 1]}"


@prepared
def _level(level_id: str) -> QuerySet[Level]:
    levels = Level.objects.select_related("work").filter(id=level_id)
    return levels.only("position", "picture", "work__status", "work__author")
