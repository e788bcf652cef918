"""What "Continue" offers."""

from functools import cache

from tilelight import timesource
from tilelight.accounts.callers import PlayerFacts
from tilelight.accounts.models import User
from tilelight.db.json_rows import JsonRows, Row, rows_in
from tilelight.site import hooks


def unfinished_games(player: User) -> list[hooks.Unfinished]:
    now_ms = timesource.now_ms()
    row = _facts(tuple(hooks.unfinished_rows)).of(player.id, now_ms=now_ms)
    return games_from(row, player, now_ms) if row else []


def unfinished_facts(player_id: str, now_ms: int) -> dict[str, JsonRows]:
    """For a page that reads them along with other facts. It passes the row to `games_from`."""
    sources = enumerate(hooks.unfinished_rows)
    return {f"games_{place}": source.rows(player_id, now_ms) for place, source in sources}


def games_from(row: Row, player: User, now_ms: int) -> list[hooks.Unfinished]:
    """From every app, the most recently played first, and those with no move last."""
    games = []
    for place, source in enumerate(hooks.unfinished_rows):
        games += source.games(rows_in(row[f"games_{place}"]))
    for find in hooks.unfinished:
        games += find(player, now_ms)
    return sorted(games, key=lambda game: (not game.was_played, -game.changed_at_ms))


@cache
def _facts(sources: tuple[hooks.UnfinishedRows, ...]) -> PlayerFacts:
    """A new statement is needed if the sources change."""
    return PlayerFacts(unfinished_facts)
