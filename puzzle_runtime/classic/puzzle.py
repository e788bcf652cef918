"""Classic, as the leaderboards and the plaza see it."""

from django.urls import reverse
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from puzzle_runtime.classic.models import PUZZLE, ROTATION, Table
from puzzle_runtime.classic.rules.cut import SPEED_RUN_COUNTS, cut_for
from puzzle_runtime.leaderboards.puzzles import Puzzle
from puzzle_runtime.leaderboards.variants import Variant
from works.models import Level, Picture
from works.pictures.geometry import BOARD_SIZES

USUAL_COUNT = 54


def as_count(number: int) -> str:
    return number_format(number, force_grouping=True)


def pieces_label(count: int) -> str:
    return _("%(count)s pieces") % {"count": as_count(count)}


class Classic(Puzzle):
    """A variant's size is the wanted count. The true one depends on the picture's shape."""

    name = PUZZLE
    model = Table

    def has(self, variant: Variant) -> bool:
        return variant.size in SPEED_RUN_COUNTS and variant.option in ("", ROTATION)

    def label(self, variant: Variant, picture: Picture) -> str:
        label = pieces_label(cut_for(variant.size, BOARD_SIZES[picture.aspect]).pieces)
        return _("%(pieces)s, rotated") % {"pieces": label} if variant.option else label

    def usual_variant(self, level: Level) -> Variant:
        return Variant(PUZZLE, USUAL_COUNT)

    def play_url(self, level: Level, variant: Variant) -> str:
        url = f"{reverse('new-table', args=[level.work_id])}?level={level.id}&ranked=on"
        return url + ("&rotation=on" if variant.option else "")

    def replay_url(self, game_id: str) -> str:
        return ""
