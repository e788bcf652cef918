from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from plaza.cards import similar_for
from plaza.embed.framing import embed_offer
from plaza.embed.options import Options
from plaza.likes import likes_of
from plaza.pages.context import link_preview, viewer_of
from plaza.pages.front import home_with_notice
from plaza.pages.ranking import ranking_for
from plaza.unfinished import unfinished_games
from puzzle_runtime.leaderboards import progress, puzzles
from tilelight.accounts.models import User
from tilelight.errors import NotFound
from tilelight.site.hooks import Unfinished
from works import access
from works.models import Level, Work, WorkStatus
from works.moderation.models import MAX_NOTE, ReportReason
from works.presenters import remix_credits

SIMILAR_SHOWN = 4


@dataclass(frozen=True)
class LevelRow:
    level: Level
    name: str
    variant_label: str
    is_cleared: bool


@require_safe
def work_page(request: HttpRequest, work_id: str) -> HttpResponse:
    viewer = viewer_of(request)
    try:
        work = access.visible_work(viewer, work_id)
    except NotFound:
        return home_with_notice(request, "missing-work")
    # A takedown closes the pictures to their creator too.
    is_closed = work.status == WorkStatus.REMOVED and not access.is_moderator(viewer)
    rows = [] if is_closed else _level_rows(work, viewer)
    context: dict[str, Any] = {
        "work": work,
        "is_open": work.status == WorkStatus.PUBLISHED,
        "is_author": access.is_author(viewer, work),
        "cover": next((row.level for row in rows if row.level.picture_id == work.cover_id), None),
        "levels": rows,
        "cleared_count": sum(row.is_cleared for row in rows),
        "credited_levels": [row.level for row in rows],
        "remix_credits": remix_credits(work),
        "report_form": {"reasons": ReportReason.choices, "maxNote": MAX_NOTE},
    }
    if context["is_open"]:
        context |= _public_parts(request, work, rows)
    return render(request, "plaza/work.html", context)


@never_cache
@require_safe
def continue_work(request: HttpRequest, work_id: str) -> HttpResponse:
    """Leads to the viewer's unfinished game of the work, or else to its first level left."""
    viewer, play_url = viewer_of(request), reverse("play-work", args=[work_id])
    if viewer is None:
        return redirect(play_url)
    if games := _unfinished_games(viewer, work_id):
        return redirect(games[0].url)
    cleared = progress.cleared_level_ids(viewer.id, work_id)
    left = access.ready_levels(work_id).exclude(id__in=cleared).first() if cleared else None
    return redirect(f"{play_url}?level={left.id}" if left else play_url)


def _unfinished_games(viewer: User, work_id: str) -> list[Unfinished]:
    return [game for game in unfinished_games(viewer) if game.work_id == work_id]


def _level_rows(work: Work, viewer: User | None) -> list[LevelRow]:
    cleared = progress.cleared_level_ids(viewer.id, work.id) if viewer else set()
    return [
        LevelRow(
            level,
            name=level.shown_title or _("Level %(number)s") % {"number": level.position},
            variant_label=puzzles.label_of(
                puzzles.main_puzzle().usual_variant(level), level.picture
            ),
            is_cleared=level.id in cleared,
        )
        for level in access.ready_levels(work.id)
    ]


def _public_parts(request: HttpRequest, work: Work, rows: list[LevelRow]) -> dict[str, Any]:
    viewer = viewer_of(request)
    left = [row.level for row in rows if not row.is_cleared]
    games = _unfinished_games(viewer, work.id) if viewer else []
    return {
        # The first game of each puzzle, by the puzzle's name.
        "unfinished": {game.variant.partition(":")[0]: game for game in reversed(games)},
        "next_level": left[0] if left and rows[0].is_cleared else None,
        "embed": embed_offer(request, Options(work, [row.level for row in rows])),
        "liked": viewer is not None and likes_of(viewer).filter(work=work).exists(),
        "ranking": ranking_for(request, [row.level for row in rows]) if rows else None,
        "similar": similar_for(viewer, work, limit=SIMILAR_SHOWN),
        "preview": link_preview(
            request,
            title=work.shown_title,
            description=work.shown_summary
            or _("A picture puzzle by %(name)s.") % {"name": work.author.name},
            image=work.cover_url,
        ),
    }
