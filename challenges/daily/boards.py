"""A day's board: dealt once, and dealt again only if its picture is lost."""

import secrets
from datetime import date

from challenges.daily.days import attempts_end_ms, day_at, no_such_day
from challenges.daily.picking import pick_picture
from challenges.daily.rules import challenge_of
from challenges.models import Daily, DailyResult
from puzzle_runtime.tiles.models import Attempt
from puzzle_runtime.tiles.rules.ladder import Rung
from puzzle_runtime.tiles.rules.shuffle import shuffle
from puzzle_runtime.tiles.runs import rung_at
from works import credits
from works.models import Level, Work


def rung_of(day: date) -> Rung:
    return rung_at(challenge_of(day).tier.level_index)


def todays_daily(now_ms: int) -> Daily | None:
    """None until there is a public work to deal from."""
    day = day_at(now_ms)
    daily = _stored(day)
    if daily and level_of(daily):
        return daily
    grid_size = rung_of(day).grid_size
    picture = pick_picture(day, grid_size)
    if picture is None:
        return daily
    tiles = shuffle(grid_size, secrets.randbits(32))
    # Of several processes here at once, one writes, and all read back what it wrote.
    if daily is None:
        dealt = Daily(date=day, picture=picture, tiles=tiles)
        Daily.objects.bulk_create([dealt], ignore_conflicts=True)
    else:
        Daily.objects.filter(date=day, picture=daily.picture).update(
            picture=picture, tiles=tiles, replaced=daily.results.exists()
        )
    return _stored(day)


def daily_on(day: date, now_ms: int) -> Daily | None:
    """Today's, or a past day's. Only today's can be None."""
    if day == day_at(now_ms):
        return todays_daily(now_ms)
    if daily := _stored(day):
        return daily
    raise no_such_day()


def public_level(daily: Daily) -> Level | None:
    """The day's level, if it still shows this picture in a listed work."""
    picture = daily.picture
    level: Level | None = getattr(picture, "level", None)
    if picture is None or picture.is_blocked or level is None:
        return None
    return level if level.work.is_listed else None


def level_of(daily: Daily) -> Level | None:
    """What a player who starts now is dealt, or None if the picture is lost.

    Once anyone has started, the board stays the same after an edit or a withdrawal, because
    everyone must get the same one. Only a takedown ends it.
    """
    if level := public_level(daily):
        return level
    if daily.picture is None or daily.picture.is_blocked:
        return None
    attempt = Attempt.objects.filter(daily_result__daily=daily, picture=daily.picture).first()
    return _level_as_played(attempt) if attempt else None


def is_revealed(day: date, result: DailyResult | None, now_ms: int) -> bool:
    """Whether seeing the board can no longer help the player whose result this is."""
    return now_ms >= attempts_end_ms(day) or (result is not None and result.is_over)


def practice_level(daily: Daily, result: DailyResult | None, now_ms: int) -> Level | None:
    if not is_revealed(daily.date, result, now_ms):
        return None
    return level_of(daily) if daily.date == day_at(now_ms) else public_level(daily)


def _stored(day: date) -> Daily | None:
    return Daily.objects.select_related("picture__level__work").filter(date=day).first()


def _level_as_played(attempt: Attempt) -> Level:
    """An unsaved copy of the level, which may have been deleted since."""
    caption = attempt.caption
    return Level(
        id=attempt.level_id,
        work=Work(id=attempt.work_id, title=caption.get("workTitle", "")),
        position=attempt.level_position,
        title=caption.get("title", ""),
        alt_text=caption.get("altText", ""),
        **credits.level_fields(caption),
        picture=attempt.picture,
    )
