"""What a puzzle tells the leaderboards, the statistics and the plaza about itself."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from django.db.models import QuerySet

from puzzle_runtime.leaderboards.models import Game
from puzzle_runtime.leaderboards.variants import Variant
from tilelight.site.hooks import Hook
from works.models import Level, Picture


class Puzzle(ABC):
    """A puzzle adds one of these to `registry` in its `hooks.py`."""

    name: ClassVar[str]
    model: ClassVar[type[Game]]

    def games(self) -> QuerySet[Any]:
        """Untyped, because `Game` itself lacks the foreign keys that every puzzle adds."""
        return self.model.objects.all()

    @abstractmethod
    def has(self, variant: Variant) -> bool:
        """Whether the variant can have a leaderboard."""

    @abstractmethod
    def label(self, variant: Variant, picture: Picture) -> str:
        """The variant in a few words, in the reader's language."""

    @abstractmethod
    def usual_variant(self, level: Level) -> Variant:
        """What a player gets who starts this level without choosing."""

    @abstractmethod
    def play_url(self, level: Level, variant: Variant) -> str:
        """Where to set a time on this leaderboard. Empty if no link leads straight there."""

    @abstractmethod
    def replay_url(self, game_id: str) -> str:
        """Empty if others cannot watch the game."""


registry: Hook[Puzzle] = Hook()


def main_puzzle() -> Puzzle:
    """The one that a work's Play button starts."""
    return next(iter(registry))


def puzzle_of(variant: Variant) -> Puzzle:
    return next(puzzle for puzzle in registry if puzzle.name == variant.puzzle)


def known_variant(name: str) -> Variant | None:
    """The variant that a caller named, if a puzzle of this site has it."""
    try:
        variant = Variant.parse(name)
    except ValueError:
        return None
    is_known = any(puzzle.name == variant.puzzle and puzzle.has(variant) for puzzle in registry)
    return variant if is_known else None


def label_of(variant: Variant, picture: Picture) -> str:
    return puzzle_of(variant).label(variant, picture)
