"""What "Continue" offers."""

from tilelight import timesource
from tilelight.accounts.models import User
from tilelight.site import hooks


def unfinished_games(player: User) -> list[hooks.Unfinished]:
    """From every app, the most recently played first, and those with no move last."""
    now_ms = timesource.now_ms()
    games = [game for find in hooks.unfinished for game in find(player, now_ms)]
    return sorted(games, key=lambda game: (not game.was_played, -game.changed_at_ms))
