"""The admin's queue of games that were too fast to rank without a review."""

from typing import TypeVar

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzle_runtime.leaderboards.models import Game
from tilelight import timesource
from tilelight.web.read_only_admin import ReadOnlyAdmin

Held = TypeVar("Held", bound=Game)


class ReviewAdmin(ReadOnlyAdmin[Held]):
    """Each puzzle registers a subclass. The same two permissions cover all of them."""

    list_filter = ["review"]
    list_select_related = ["player"]
    search_fields = ["player__name", "player__username", "player__email"]
    ordering = ["-finished_at_ms"]
    actions = ["approve", "reject"]

    def decide(self, game: Held, *, approve: bool) -> bool:
        """False if it was already decided."""
        raise NotImplementedError

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return request.user.has_perm("puzzle_runtime.view_heldscore")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Held]:
        return super().get_queryset(request).exclude(review="")

    def has_review_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("puzzle_runtime.review_heldscore")

    @admin.display(description=_("work"))
    def work(self, score: Held) -> str:
        return str(score.caption.get("workTitle", score.work_id))

    @admin.display(description=_("seconds"), ordering="elapsed_ms")
    def time(self, score: Held) -> str:
        return f"{(score.elapsed_ms or 0) / 1000:.2f}"

    @admin.display(description=_("cleared (UTC)"), ordering="finished_at_ms")
    def when(self, score: Held) -> str:
        return f"{timesource.as_datetime(score.finished_at_ms or 0):%Y-%m-%d %H:%M}"

    @admin.action(description=_("Approve: rank and reward"), permissions=["review"])
    def approve(self, request: HttpRequest, scores: QuerySet[Held]) -> None:
        self._review(request, scores, approve=True)

    @admin.action(description=_("Reject: keep off the leaderboard"), permissions=["review"])
    def reject(self, request: HttpRequest, scores: QuerySet[Held]) -> None:
        self._review(request, scores, approve=False)

    def _review(self, request: HttpRequest, scores: QuerySet[Held], *, approve: bool) -> None:
        count = 0
        for score in scores:
            if self.decide(score, approve=approve):
                self.log_change(request, score, "Approved" if approve else "Rejected")
                count += 1
        message = ngettext(
            "%(count)d score was reviewed.", "%(count)d scores were reviewed.", count
        )
        if count < len(scores):
            message += " " + gettext("The others had been decided already.")
        self.message_user(request, message % {"count": count})
