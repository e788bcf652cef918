"""A round's status and ranks, and each player's total over all rounds."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import Literal

from django.db.models import QuerySet

from puzzle_runtime.rooms.models import Entry, Round

Status = Literal["lobby", "running", "ended"]


def counted_entries() -> QuerySet[Entry]:
    return Entry.objects.filter(member__is_removed=False)


def status_now(current: Round, now_ms: int) -> Status:
    return status_of(current, list(counted_entries().filter(round=current)), now_ms)


def status_of(current: Round, entries: list[Entry], now_ms: int) -> Status:
    """A live round also ends when everybody has finished."""
    ends_at_ms = current.ends_at_ms(current.starts_at_ms)
    if ends_at_ms is not None and now_ms >= ends_at_ms:
        return "ended"
    if current.is_homework:
        return "running"
    if current.starts_at_ms is None:
        return "lobby"
    return "ended" if entries and all(e.elapsed_ms is not None for e in entries) else "running"


def ranks_of(entries: Iterable[Entry]) -> dict[int, int]:
    """By member, for those who finished. Ties go to fewer moves."""
    finished = [
        (e.elapsed_ms, e.move_count, e.member_id) for e in entries if e.elapsed_ms is not None
    ]
    return {member_id: rank for rank, (_, _, member_id) in enumerate(sorted(finished), start=1)}


def points_of(entries: Iterable[Entry]) -> Counter[int]:
    """By member. Finishing a round earns a point, and one more for each player who was behind."""
    points: Counter[int] = Counter()
    for _round, found in groupby(sorted(entries, key=lambda e: e.round_id), lambda e: e.round_id):
        of_round = list(found)
        points.update({m: len(of_round) + 1 - rank for m, rank in ranks_of(of_round).items()})
    return points
