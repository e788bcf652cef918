"""Starting a run, and taking it from one level to the next."""

import secrets
from typing import Any

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import IntegerField, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.leaderboards.plays import record_play
from puzzle_runtime.tiles.attempts import locked_attempt, read_attempt, require_level, save_run
from puzzle_runtime.tiles.models import Attempt, Run
from puzzle_runtime.tiles.rules import ladder
from puzzle_runtime.tiles.rules.clock import Clock
from puzzle_runtime.tiles.rules.shuffle import shuffle
from tilelight.accounts.models import User
from tilelight.db.prepared import prepared
from tilelight.db.statements import insert
from tilelight.errors import NotFound, Unauthenticated, WrongState
from works import access
from works.models import Level, WorkStatus


def rung_at(level_index: int) -> ladder.Rung:
    """The ladder as this site's operator has scaled it."""
    return ladder.rung(level_index, scale=settings.TIME_LIMIT_SCALE)


def start_work(
    *,
    player: User,
    work_id: str,
    level_id: str | None = None,
    key: str = "",
    client_id: str = "",
    now_ms: int,
) -> Attempt:
    """Open a run on a work's first level, or on the given one. A repeated key opens no other."""
    request = f"{work_id}/{level_id or ''}"
    if first := _started_before(player, key, request, now_ms):
        return first
    level = _playable_level(player, work_id, level_id)
    level_index = level.position if level_id else 1
    try:
        with transaction.atomic():
            run = _new_run(
                player, level, level_index, now_ms, client_id, start_key=key, start_request=request
            )
            attempt = _deal(run, level, now_ms)
            record_play(work_id, now_ms)
            return attempt
    except IntegrityError:
        if first := _started_before(player, key, request, now_ms):
            return first
        if not User.objects.filter(id=player.id).exists():  # A guest who just signed in elsewhere.
            raise Unauthenticated from None
        raise


@transaction.atomic
def start_single_level(
    *, player: User, level: Level, level_index: int, tiles: list[int], ends_by_ms: int, now_ms: int
) -> Attempt:
    """Open a run of one level on given tiles. It starts paused, so that the tiles can load."""
    run = _new_run(player, level, level_index, now_ms, single_level=True)
    return _deal(run, level, now_ms, tiles=tiles, ends_by_ms=ends_by_ms)


def next_level(
    *,
    player: User,
    run_id: str,
    level_index: int,
    work_id: str | None = None,
    client_id: str = "",
    now_ms: int,
) -> Attempt:
    """Step past the cleared level: to its work's next one, or to the first of `work_id`."""
    with locked_attempt(run_id=run_id, player_id=player.id, now_ms=now_ms) as attempt:
        run = _require_ladder(attempt.run)
        if level_index < attempt.level_index:
            return attempt
        require_level(attempt, level_index)
        if attempt.status != Status.CLEARED:
            raise WrongState("level_not_cleared", _("Clear this level first."))
        level = _playable_level(player, work_id, None) if work_id else following_level(attempt)
        if level is None:
            raise WrongState("no_next_level", _("This work has no more levels. Choose another."))
        if level.work_id != run.work_id:
            run.work_ids = [*(seen for seen in run.work_ids if seen != work_id), work_id]
            record_play(level.work_id, now_ms)
        run.level_index += 1
        run.client_id = client_id
        save_run(run)
        return _deal(run, level, now_ms)


def restart_level(*, player: User, run_id: str, client_id: str = "", now_ms: int) -> Attempt:
    """Open a new run on the failed level, keeping its place on the ladder."""
    with locked_attempt(run_id=run_id, player_id=player.id, now_ms=now_ms) as attempt:
        failed_run = _require_ladder(attempt.run)
        if attempt.status != Status.FAILED:
            raise WrongState("level_not_failed", _("Only a failed level can be restarted."))
        if restarted := Run.objects.filter(restart_of=failed_run).first():
            return read_attempt(run_id=restarted.id, player_id=player.id, now_ms=now_ms)
        level = _playable_level(player, attempt.work_id, attempt.level_id)
        run = _new_run(player, level, attempt.level_index, now_ms, client_id, restart_of=failed_run)
        return _deal(run, level, now_ms)


def following_level(attempt: Attempt) -> Level | None:
    """The level after this one, as the work stands now."""
    levels = _level_after(attempt.work_id, attempt.level_id, attempt.level_position)
    return levels[0] if levels else None


def level_after(work_id: str, level_id: str, last_position: int) -> QuerySet[Level]:
    """The query of `following_level`."""
    position = Subquery(Level.objects.filter(id=level_id).order_by().values("position"))
    # If the level was deleted, the one after it has moved up into its place.
    first = Coalesce(position + 1, last_position, output_field=IntegerField())
    return _published_levels(work_id).only("work", "picture__id").filter(position__gte=first)[:1]


_level_after = prepared(level_after)


def _playable_level(player: User, work_id: str, level_id: str | None) -> Level:
    for level in _published_level(work_id, level_id) if level_id else _first_level(work_id):
        return level
    if access.visible_work(player, work_id).status != WorkStatus.PUBLISHED:
        raise WrongState("work_not_published", _("Publish this work first, or playtest it."))
    raise NotFound("level_not_found", _("This level is no longer there."))


@prepared
def _first_level(work_id: str) -> QuerySet[Level]:
    return _published_levels(work_id).select_related("work")[:1]


@prepared
def _published_level(work_id: str, level_id: str) -> QuerySet[Level]:
    return _published_levels(work_id).select_related("work").filter(id=level_id)


def _published_levels(work_id: str) -> QuerySet[Level]:
    return access.ready_levels(work_id).filter(work__status=WorkStatus.PUBLISHED)


def _require_ladder(run: Run) -> Run:
    if run.single_level:
        raise WrongState("single_level", _("This game has one level and one try."))
    return run


def _started_before(player: User, key: str, request: str, now_ms: int) -> Attempt | None:
    run = next(iter(_run_with_key(player.id, key)), None) if key else None
    if run is None:
        return None
    if run.start_request != request:
        raise key_reused()
    return read_attempt(run_id=run.id, player_id=player.id, now_ms=now_ms)


@prepared
def _run_with_key(player_id: str, key: str) -> QuerySet[Run]:
    return Run.objects.filter(player_id=player_id, start_key=key).only("start_request")


def key_reused() -> WrongState:
    return WrongState("key_reused", _("That idempotency key was used for another request."))


def _new_run(
    player: User, level: Level, level_index: int, now_ms: int, client_id: str = "", **fields: Any
) -> Run:
    run = Run(
        player=player,
        level_index=level_index,
        work_ids=[level.work_id],
        client_id=client_id,
        created_at_ms=now_ms,
        **fields,
    )
    insert(run)
    return run


def _deal(
    run: Run,
    level: Level,
    now_ms: int,
    *,
    tiles: list[int] | None = None,
    ends_by_ms: int | None = None,
) -> Attempt:
    grid_size, time_limit_ms = rung_at(run.level_index)
    attempt = Attempt(
        run=run,
        player_id=run.player_id,
        level_index=run.level_index,
        picture=level.picture,
        grid_size=grid_size,
        initial_tiles=tiles or shuffle(grid_size, secrets.randbits(32)),
        ends_by_ms=ends_by_ms,
    )
    attempt.set_level(level)
    clock = Clock.start(time_limit_ms, now_ms)
    attempt.set_clock(clock.pause(now_ms) if run.single_level else clock)
    insert(attempt)
    return attempt
