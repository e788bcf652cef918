"""How much a result, a published work and a player's dailies add to each measure."""

from django.db.models import Count as SqlCount
from django.db.models import Q

from challenges.achievements.catalogue import Best, Count, Measure
from challenges.daily.rules import challenge_of, longest_streak
from challenges.daily.standings import counted_results
from puzzle_runtime.leaderboards.results import Result
from works.access import published_works
from works.models import Work

QUICK_SIZE = 5
QUICK_MS = 60_000
CLOSE_MS = 10_000

Amounts = dict[Measure, int]


def of_result(result: Result) -> Amounts:
    """Makes no query: this runs for every submitted score."""
    return _of_table(result) if result.variant.puzzle == "classic" else _of_clear(result)


def _of_table(result: Result) -> Amounts:
    size = result.variant.size
    return {
        Count.TABLES: 1,
        Count.SPEED_RUNS: int(result.is_ranked),
        Best.TABLE_SIZE: size,
        Best.ROTATED_TABLE_SIZE: size if result.variant.option == "rotation" else 0,
    }


def _of_clear(result: Result) -> Amounts:
    size, remaining_ms = result.variant.size, result.remaining_ms
    return {
        Count.CLEARS: 1,
        Count.UNAIDED_CLEARS: int(not result.assisted),
        Count.QUICK_CLEARS: int(size >= QUICK_SIZE and result.elapsed_ms <= QUICK_MS),
        Count.CLOSE_CLEARS: int(remaining_ms is not None and remaining_ms <= CLOSE_MS),
        Best.TILES_SIZE: size,
        Best.LEVEL: result.run_level,
        Best.WORKS_IN_A_RUN: result.run_works,
    }


def of_published(work: Work) -> Amounts:
    totals = (
        published_works()
        .filter(author_id=work.author_id)
        .aggregate(works=SqlCount("id"), remixes=SqlCount("id", filter=~Q(remix_of_title="")))
    )
    return {
        Best.PUBLISHED_WORKS: totals["works"],
        Best.REMIXES: totals["remixes"],
        Best.LEVELS_IN_A_WORK: work.level_count,
    }


def of_dailies(player_id: str) -> Amounts:
    completions = dict(counted_results(player_id).values_list("daily", "completion"))
    met = [challenge_of(day) for day, completion in completions.items() if completion == 1]
    return {
        Best.DAILY_STREAK: longest_streak(completions),
        Best.DAILY_GOALS: len(met),
        Best.DAILY_TYPES: len({challenge.type for challenge in met}),
        Best.SINGULARITIES: sum(challenge.tier.name == "singularity" for challenge in met),
    }
