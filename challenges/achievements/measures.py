"""What a clear, a published work and a player's dailies amount to."""

from django.db.models import Count as SqlCount
from django.db.models import Q

from challenges.achievements.catalogue import Best, Count, Measure
from challenges.daily.rules import challenge_of, longest_streak
from challenges.daily.standings import counted_results
from puzzle_runtime.tiles.models import Attempt
from works.access import published_works
from works.models import Work

QUICK_GRID = 5
QUICK_MS = 60_000
CLOSE_MS = 10_000

Amounts = dict[Measure, int]


def of_clear(attempt: Attempt) -> Amounts:
    """Makes no query: this runs for every submitted score."""
    run, clock = attempt.run, attempt.clock
    amounts: Amounts = {
        Count.CLEARS: 1,
        Count.UNAIDED_CLEARS: int(not attempt.props_used),
        Count.QUICK_CLEARS: int(attempt.grid_size >= QUICK_GRID and clock.elapsed_ms <= QUICK_MS),
        Count.CLOSE_CLEARS: int(clock.remaining_ms <= CLOSE_MS),
        Best.GRID: attempt.grid_size,
    }
    # A daily borrows a rung of the ladder, but nobody climbed to it.
    if not run.single_level:
        amounts |= {Best.LEVEL: attempt.level_index, Best.WORKS_IN_A_RUN: len(run.work_ids)}
    return amounts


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
