"""What a run can go on to."""

from collections.abc import Sequence

from django.utils.translation import get_language

from puzzle_runtime.leaderboards.progress import cleared_works, works_with_a_clear
from puzzle_runtime.tiles.models import Attempt
from puzzle_runtime.tiles.runs import following_level
from works.models import Level
from works.similar.ranking import SimilarCard, best_cards, candidates
from works.similar.scoring import Match

RECOMMENDED = 3


class Offers:
    """It keeps what it has read, so runs that end in the same moment can share one."""

    def __init__(self) -> None:
        self._levels: dict[tuple[str, int], Level | None] = {}
        self._matches: dict[tuple[str, ...], list[Match]] = {}
        self._cards: dict[object, list[SimilarCard]] = {}
        self._with_a_clear: dict[str, set[str]] = {}

    def read_ahead(self, attempts: Sequence[Attempt]) -> None:
        """One query for all these players, which spares most of them one of their own."""
        last = [attempt for attempt in attempts if self.level_after(attempt) is None]
        work_ids = {match.work.work_id for attempt in last for match in self._candidates(attempt)}
        self._with_a_clear = works_with_a_clear({attempt.player_id for attempt in last}, work_ids)

    def keep_level_after(self, attempt: Attempt, level: Level | None) -> None:
        """For a caller that has read it along with something else."""
        self._levels[attempt.level_id, attempt.level_position] = level

    def level_after(self, attempt: Attempt) -> Level | None:
        key = attempt.level_id, attempt.level_position
        if key not in self._levels:
            self._levels[key] = following_level(attempt)
        return self._levels[key]

    def works_after(self, attempt: Attempt) -> list[SimilarCard]:
        matches = self._candidates(attempt)
        work_ids = {match.work.work_id for match in matches}
        work_ids &= self._with_a_clear.get(attempt.player_id, work_ids)
        cleared = cleared_works(attempt.player_id, work_ids) if work_ids else set()
        key = _path(attempt), frozenset(cleared), get_language()
        if key not in self._cards:
            self._cards[key] = best_cards(matches, limit=RECOMMENDED, cleared=cleared)
        return self._cards[key]

    def _candidates(self, attempt: Attempt) -> list[Match]:
        path = _path(attempt)
        if path not in self._matches:
            self._matches[path] = candidates(work_id=path[0], limit=RECOMMENDED, exclude_ids=path)
        return self._matches[path]


def _path(attempt: Attempt) -> tuple[str, ...]:
    return attempt.work_id, *attempt.run.work_ids
