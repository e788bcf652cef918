"""The queue of clears that were too fast to rank without a review."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzle_runtime.tiles.models import HeldScore
from puzzle_runtime.tiles.results import review_score
from tilelight import timesource
from tilelight.web.read_only_admin import ReadOnlyAdmin

_COLUMNS = ("player", "review", "time", "page_time", "pace", "grid_size", "work", "when")


@admin.register(HeldScore)
class HeldScoreAdmin(ReadOnlyAdmin[HeldScore]):
    list_display = _COLUMNS
    list_filter = ["review"]
    list_select_related = ["player"]
    search_fields = ["player__name", "player__username", "player__email"]
    ordering = ["-finished_at_ms"]
    readonly_fields = [*_COLUMNS, "move_count", "props_used", "initial_tiles", "moves"]
    fields = [*readonly_fields]
    actions = ["approve", "reject"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[HeldScore]:
        return super().get_queryset(request).exclude(review="")

    def has_review_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("puzzle_runtime.review_heldscore")

    @admin.display(description=_("work"))
    def work(self, score: HeldScore) -> str:
        return str(score.caption.get("workTitle", score.work_id))

    @admin.display(description=_("seconds"), ordering="elapsed_ms")
    def time(self, score: HeldScore) -> str:
        return f"{(score.elapsed_ms or 0) / 1000:.2f}"

    @admin.display(description=_("seconds on the page"))
    def page_time(self, score: HeldScore) -> str:
        """Well above the ranked time if the player moved on during a pause."""
        return f"{score.moves[-1]['atMs'] / 1000:.2f}"

    @admin.display(description=_("moves"))
    def move_count(self, score: HeldScore) -> int:
        return len(score.moves)

    @admin.display(description=_("ms a move, frozen time included"))
    def pace(self, score: HeldScore) -> int:
        return ((score.elapsed_ms or 0) + score.frozen_ms) // len(score.moves)

    @admin.display(description=_("cleared (UTC)"), ordering="finished_at_ms")
    def when(self, score: HeldScore) -> str:
        return f"{timesource.as_datetime(score.finished_at_ms or 0):%Y-%m-%d %H:%M}"

    @admin.action(description=_("Approve: rank and reward"), permissions=["review"])
    def approve(self, request: HttpRequest, scores: QuerySet[HeldScore]) -> None:
        self._review(request, scores, approve=True)

    @admin.action(description=_("Reject: keep off the leaderboard"), permissions=["review"])
    def reject(self, request: HttpRequest, scores: QuerySet[HeldScore]) -> None:
        self._review(request, scores, approve=False)

    def _review(self, request: HttpRequest, scores: QuerySet[HeldScore], *, approve: bool) -> None:
        count = 0
        for score in scores:
            if review_score(attempt=score, approve=approve, now_ms=timesource.now_ms()):
                self.log_change(request, score, "Approved" if approve else "Rejected")
                count += 1
        message = ngettext(
            "%(count)d score was reviewed.", "%(count)d scores were reviewed.", count
        )
        if count < len(scores):
            message += " " + gettext("The others had been decided already.")
        self.message_user(request, message % {"count": count})
