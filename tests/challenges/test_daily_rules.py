import json
from collections import Counter
from datetime import date, timedelta
from fractions import Fraction
from itertools import islice
from pathlib import Path

import pytest

from challenges.daily import rules
from puzzle_runtime.seeds import fnv1a, mulberry32
from puzzle_runtime.tiles.rules.board import is_cleared, replay

VECTORS = Path(__file__).parents[1] / "vectors"
WORKED = json.loads((VECTORS / "daily.json").read_text())
TIERS = {tier.name: tier for tier in rules.TIERS}


def test_a_date_seeds_the_draws_that_pick_its_type_and_tier():
    assert fnv1a("2027-01-01") == 1431789288
    assert list(islice(mulberry32(1431789288), 2)) == [2793248506, 927756296]
    # 5 * 0.650 is in the fourth fifth, and 0.216 is below 0.55.
    assert rules.challenge_of(date(2027, 1, 1)) == ("unaided", TIERS["routine"])


def test_over_ten_thousand_dates_types_are_even_and_tiers_keep_their_chances():
    challenges = [rules.challenge_of(date(2027, 1, 1) + timedelta(n)) for n in range(10_000)]
    types = Counter(challenge.type for challenge in challenges)
    tiers = Counter(challenge.tier.name for challenge in challenges)
    assert types == pytest.approx(dict.fromkeys(rules.TYPES, 2000), abs=200)
    assert tiers == pytest.approx({"routine": 5500, "anomaly": 3300, "singularity": 1200}, abs=200)


@pytest.mark.parametrize("case", WORKED["cases"], ids=lambda c: f"{c['type']} {c['outcome']}")
def test_each_type_gives_its_worked_score(case):
    swaps = WORKED["swaps"][case["route"]][: case["moveCount"]]
    moves = [{"kind": "swap", "from": one, "to": other} for one, other in swaps]
    play = rules.Play(
        initial_tiles=WORKED["initialTiles"],
        moves=moves,
        elapsed_ms=case["elapsedMs"],
        time_limit_ms=WORKED["timeLimitMs"],
        assisted=case["assisted"],
        cleared=is_cleared(replay(WORKED["initialTiles"], moves)),
    )
    completion = rules.completion(case["type"], play)
    assert completion == Fraction(*case["completion"])
    assert rules.score(TIERS[case["tier"]], completion, play) == case["score"]


@pytest.mark.parametrize("goal_type", rules.TYPES)
def test_no_moves_in_no_time_scores_nothing(goal_type):
    play = rules.Play(WORKED["initialTiles"], [], 0, 300_000, assisted=False, cleared=False)
    assert rules.score(TIERS["anomaly"], rules.completion(goal_type, play), play) == 0


def test_the_bonus_is_never_negative():
    play = rules.Play([], [], 1_200_000, 3_000_000, assisted=False, cleared=True)
    assert rules.score(TIERS["routine"], Fraction(1), play) == 1000


def test_a_missed_day_ends_a_streak():
    played = {date(2027, 1, day) for day in (1, 2, 3, 5, 6)}
    assert rules.streak_until(date(2027, 1, 6), played) == 2
    assert rules.longest_streak(played) == 3
