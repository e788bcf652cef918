"""The leaderboard on a work's page."""

from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Exists, OuterRef
from django.http import HttpRequest

from puzzle_runtime.leaderboards import progress, puzzles, tallies
from puzzle_runtime.leaderboards.models import Score
from puzzle_runtime.leaderboards.ranking import EntryJson, leaderboard, week_of
from puzzle_runtime.leaderboards.variants import Variant
from tilelight import timesource
from tilelight.accounts.people import ids_with_profile
from works.models import Level


class VariantChoice(NamedTuple):
    name: str
    label: str
    is_current: bool


class Row(NamedTuple):
    entry: EntryJson
    replay_url: str


@dataclass(frozen=True)
class Ranking:
    level: Level
    variants: list[VariantChoice]
    this_week: bool
    unaided: bool
    rows: list[Row]
    ids_with_profile: set[str]
    play_url: str


def ranking_for(request: HttpRequest, levels: list[Level]) -> Ranking:
    """The leaderboard that the address asks for. A missing or invalid filter takes its default."""
    query, player_id = request.GET, request.user.pk
    asked_level = next((level for level in levels if level.id == query.get("level")), None)
    level = asked_level or _first_with_times(levels)
    players = {
        Variant.parse(name): count
        for name, count in tallies.variants_with_times(level.picture_id).items()
    }
    main = puzzles.main_puzzle()
    usual = main.usual_variant(level)
    # Older links give `grid`, the size of a variant of the main puzzle.
    asked = puzzles.known_variant(query.get("variant") or f"{main.name}:{query.get('grid')}")
    variant = asked or _own_latest(player_id, level) or _most_played(players) or usual
    this_week, unaided = query.get("period") == "week", query.get("unaided") == "true"
    found = leaderboard(
        picture_id=level.picture_id,
        variant=variant,
        player_id=player_id,
        week=week_of(timesource.now_ms()) if this_week else Score.ALL_TIME,
        unaided=unaided,
    )
    entries, me, puzzle = found["entries"], found["me"], puzzles.puzzle_of(variant)
    shown = [*entries, me] if me and me not in entries else entries
    offered = sorted({*players, usual, variant}, key=lambda each: (each.puzzle != main.name, each))
    return Ranking(
        level=level,
        variants=[
            VariantChoice(str(each), puzzles.label_of(each, level.picture), each == variant)
            for each in offered
        ],
        this_week=this_week,
        unaided=unaided,
        rows=[Row(entry, puzzle.replay_url(entry["attemptId"])) for entry in shown],
        ids_with_profile=ids_with_profile(entry["player"] for entry in shown),
        play_url=puzzle.play_url(level, variant),
    )


def _first_with_times(levels: list[Level]) -> Level:
    if len(levels) == 1:
        return levels[0]
    scores = Score.objects.filter(picture=OuterRef("picture"), week=Score.ALL_TIME)
    timed = Level.objects.filter(Exists(scores), id__in=[level.id for level in levels])
    timed_ids = set(timed.values_list("id", flat=True))
    return next((level for level in levels if level.id in timed_ids), levels[0])


def _own_latest(player_id: str | None, level: Level) -> Variant | None:
    if player_id is None:
        return None
    own = progress.best_scores(player_id).filter(picture=level.picture_id)
    name = own.order_by("-cleared_at_ms").values_list("variant", flat=True).first()
    return Variant.parse(name) if name else None


def _most_played(players: dict[Variant, int]) -> Variant | None:
    return max(sorted(players), key=players.__getitem__, default=None)
