"""What a date asks of its players, and what an attempt at it is worth. No Django.

The arithmetic is in fractions: a goal is met at exactly 1, and a half always rounds up.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction
from itertools import accumulate, groupby, pairwise
from math import floor, isqrt
from typing import Literal, NamedTuple, get_args

from puzzle_runtime.seeds import fnv1a, mulberry32
from puzzle_runtime.tiles.rules.board import Move, Tiles, apply_move, joined_seams

GoalType = Literal["classic", "thrift", "sprint", "unaided", "flow"]
TierName = Literal["routine", "anomaly", "singularity"]

TYPES: tuple[GoalType, ...] = get_args(GoalType)


class Tier(NamedTuple):
    name: TierName
    drawn_below: Fraction
    level_index: int
    multiplier: Fraction
    reward: int


TIERS = (
    Tier("routine", Fraction("0.55"), 2, Fraction("1.0"), 2),
    Tier("anomaly", Fraction("0.88"), 4, Fraction("1.6"), 3),
    Tier("singularity", Fraction(1), 8, Fraction("2.4"), 5),
)


class Challenge(NamedTuple):
    type: GoalType
    tier: Tier


def challenge_of(day: date) -> Challenge:
    draws = (Fraction(draw, 2**32) for draw in mulberry32(fnv1a(day.isoformat())))
    for_type, for_tier = next(draws), next(draws)
    tier = next(tier for tier in TIERS if for_tier < tier.drawn_below)
    return Challenge(TYPES[floor(for_type * len(TYPES))], tier)


@dataclass(frozen=True)
class Play:
    """What the score needs to know of an attempt."""

    initial_tiles: Tiles
    moves: Sequence[Move]
    elapsed_ms: int
    time_limit_ms: int
    assisted: bool
    cleared: bool


def completion(goal_type: GoalType, play: Play) -> Fraction:
    """static/js/challenges/goal.js shows the same figure live, and must agree."""
    pieces = len(play.initial_tiles)
    grid_size = isqrt(pieces)
    boards = accumulate(play.moves, apply_move, initial=play.initial_tiles)
    seams = [joined_seams(tiles) for tiles in boards]
    joined = Fraction(seams[-1], 2 * grid_size * (grid_size - 1))
    match goal_type:
        case "classic":
            return joined
        case "thrift":
            return joined * _share(pieces, len(play.moves))
        case "sprint":
            return joined * _share(Fraction(play.time_limit_ms, 2), play.elapsed_ms)
        case "unaided":
            return joined / 2 if play.assisted else joined
        case "flow":
            return joined * _share(_longest_rise(seams), grid_size)


def score(tier: Tier, completed: Fraction, play: Play) -> int:
    bonus = max(Fraction(0), 500 - Fraction(play.elapsed_ms, 2000)) if play.cleared else 0
    return floor(completed * 1000 * tier.multiplier + bonus + Fraction(1, 2))


def streak_until(day: date, played: Collection[date]) -> int:
    """How many days in a row were played, ending on `day`."""
    length = 0
    while day - timedelta(length) in played:
        length += 1
    return length


def longest_streak(played: Collection[date]) -> int:
    last_days = (day for day in played if day + timedelta(1) not in played)
    return max((streak_until(day, played) for day in last_days), default=0)


def _share(part: Fraction | int, whole: int) -> Fraction:
    return min(Fraction(1), Fraction(part) / max(1, whole))


def _longest_rise(seams: list[int]) -> int:
    rises = (after > before for before, after in pairwise(seams))
    return max((len(list(run)) for rising, run in groupby(rises) if rising), default=0)
