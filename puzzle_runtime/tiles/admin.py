"""The queue of clears that were too fast to rank without a review."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from puzzle_runtime.leaderboards.review import ReviewAdmin
from puzzle_runtime.tiles.models import HeldScore
from puzzle_runtime.tiles.results import review_score
from tilelight import timesource

_COLUMNS = ("player", "review", "time", "page_time", "pace", "grid_size", "work", "when")


@admin.register(HeldScore)
class HeldScoreAdmin(ReviewAdmin[HeldScore]):
    list_display = _COLUMNS
    readonly_fields = [*_COLUMNS, "move_count", "props_used", "initial_tiles", "moves"]
    fields = [*readonly_fields]

    def decide(self, game: HeldScore, *, approve: bool) -> bool:
        return review_score(attempt=game, approve=approve, now_ms=timesource.now_ms())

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
