"""A site of a given size: its works, its players and their scores."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from bench import bulk
from bench.catalogue import Entry, add_works
from bench.players import GRID, Player, add_games, add_players, clock_at_one_minute, with_token
from puzzle_runtime.leaderboards import tallies
from puzzle_runtime.leaderboards.models import Score
from tilelight.accounts.models import User
from tilelight.ids import new_id
from works.models import Level

BATCH = 10_000
SCORES_A_WORK = 10
ASKING_PLAYERS = 200
SYLLABLES = [first + second for first in "bdfgklmnprstv" for second in "aeiou"]


@dataclass(frozen=True)
class Filled:
    work_ids: list[str]
    crowded_level_id: str
    ranked_players: list[Player]


def fill(works: int) -> Filled:
    """As many players as works, and ten times as many scores, a tenth on one leaderboard."""
    work_ids, remaining = [], _entries(works)
    while batch := list(itertools.islice(remaining, BATCH)):
        work_ids += add_works(batch)
    player_ids = [new_id() for _ in range(works)]
    crowded = Level.objects.get(work_id=work_ids[0])
    tallies.remove()
    with bulk.loading():
        _add_guests(player_ids)
        _add_scores(player_ids, crowded)
    tallies.install()
    asking = [with_token(user) for user in User.objects.filter(id__in=player_ids[:ASKING_PLAYERS])]
    bulk.analyse()
    return Filled(work_ids, crowded.id, asking)


def _entries(count: int) -> Iterator[Entry]:
    """Half of the titles share a word and half of the works a tag; the rest follow Zipf's law."""
    rng, noise = random.Random(1), np.random.default_rng(1)
    words = ["".join(rng.choices(SYLLABLES, k=2)) for _ in range(3000)]
    weights = list(itertools.accumulate(1 / rank for rank in range(1, len(words) + 1)))
    looks = noise.dirichlet(np.full(64, 0.4), 300)
    for number in range(count):
        title, *tags = rng.choices(words, cum_weights=weights, k=3)
        title += rng.choice([" harbour", ""]) + rng.choice([" west", " east", " 西湖", "", ""])
        title += " axolotl" * (number % (max(1, count // 30)) == 0)
        shares = rng.choice(looks) * 0.7 + noise.dirichlet(np.full(64, 0.4)) * 0.3
        yield Entry(
            title=title,
            author=f"m{number % 500}",
            tags=sorted({*tags, *["photo"] * rng.randrange(2)}),
            appearance=bytes((np.sqrt(shares) * 255).astype(np.uint8)),
            fingerprint=rng.getrandbits(63),
            plays=int(rng.paretovariate(1)) - 1,
        )


def _add_guests(ids: list[str]) -> None:
    columns = "id, username, name, password, email, date_joined"
    flags = "is_guest, is_active, is_staff, is_superuser"
    rows = ((id, id, id[:8], "!", "", "2026-01-01", True, True, False, False) for id in ids)
    bulk.insert(User, f"{columns}, {flags}", rows)


def _add_scores(player_ids: list[str], crowded: Level) -> None:
    """No measured request reads a score's attempt, so they all share one."""
    rng = random.Random(3)
    [game] = add_games([(add_players(1)[0], crowded)], clock_at_one_minute())
    pictures = list(Level.objects.exclude(id=crowded.id).values_list("picture_id", flat=True))

    def score(player_id: str, picture_id: str) -> tuple[Any, ...]:
        # Times bunch around 90 s, as people's do: about 1.3% of them share the busiest second.
        elapsed_ms = round(90_000 * rng.lognormvariate(0, 0.35))
        board = (picture_id, f"tiles:{GRID}", Score.ALL_TIME, False)
        return (*board, player_id, game.attempt.id, elapsed_ms, rng.randrange(40, 90), 0, False)

    bulk.insert(
        Score,
        "picture_id, variant, week, unaided_only,"
        " player_id, game_id, elapsed_ms, move_count, cleared_at_ms, assisted",
        (
            score(player_id, picture_id)
            for player_id in sorted(player_ids)
            for picture_id in [crowded.picture_id, *rng.sample(pictures, SCORES_A_WORK - 1)]
        ),
    )
