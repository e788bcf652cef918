from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from puzzle_runtime.classic.models import HeldSpeedRun
from puzzle_runtime.classic.results import review_speed_run
from puzzle_runtime.leaderboards.review import ReviewAdmin

_COLUMNS = ("player", "review", "time", "pieces", "work", "when")


@admin.register(HeldSpeedRun)
class HeldSpeedRunAdmin(ReviewAdmin[HeldSpeedRun]):
    list_display = fields = readonly_fields = _COLUMNS

    def decide(self, game: HeldSpeedRun, *, approve: bool) -> bool:
        return review_speed_run(table_id=game.id, approve=approve)

    @admin.display(description=_("pieces"))
    def pieces(self, table: HeldSpeedRun) -> int:
        return table.cut.pieces
