"""Tiles, as the leaderboards and the plaza see it."""

from django.urls import reverse

from puzzle_runtime.leaderboards.puzzles import Puzzle
from puzzle_runtime.leaderboards.variants import Variant
from puzzle_runtime.tiles.models import PUZZLE, Attempt, tiles_variant
from puzzle_runtime.tiles.rules import ladder
from works.models import Level, Picture
from works.pictures.geometry import GRIDS


def grid_label(size: int) -> str:
    return f"{size}×{size}"


class Tiles(Puzzle):
    """A variant's size is the grid."""

    name = PUZZLE
    model = Attempt

    def has(self, variant: Variant) -> bool:
        return variant.size in GRIDS and not variant.option

    def label(self, variant: Variant, picture: Picture) -> str:
        return grid_label(variant.size)

    def usual_variant(self, level: Level) -> Variant:
        return tiles_variant(ladder.rung(level.position).grid_size)

    def play_url(self, level: Level, variant: Variant) -> str:
        if variant != self.usual_variant(level):
            return ""
        return f"{reverse('play-work', args=[level.work_id])}?level={level.id}"

    def replay_url(self, game_id: str) -> str:
        return f"/replays/{game_id}"
