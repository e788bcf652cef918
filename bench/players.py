"""Players, and runs that are already under way, made in bulk."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from django.conf import settings
from django.db import transaction
from django.test import Client

from puzzle_runtime.tiles.models import Attempt, Run
from puzzle_runtime.tiles.rules.board import TimedMove
from puzzle_runtime.tiles.rules.clock import Clock
from puzzle_runtime.tiles.rules.shuffle import shuffle
from support.moves import RUNS, solution
from tilelight.accounts.models import User
from tilelight.accounts.tokens import issue_token
from tilelight.ids import new_id
from tilelight.timesource import now_ms
from works.models import Level

FIRST_7X7_LEVEL = 8
GRID = 7
_DEALS = 8


@dataclass(frozen=True)
class Player:
    user: User
    by_token: dict[str, str]

    def by_session(self) -> dict[str, str]:
        """The headers that a page would send."""
        browser, csrf = Client(), "c" * 32
        browser.force_login(self.user)
        session = browser.cookies[settings.SESSION_COOKIE_NAME].value
        cookies = f"{settings.SESSION_COOKIE_NAME}={session}; {settings.CSRF_COOKIE_NAME}={csrf}"
        return {"Cookie": cookies, "X-CSRFToken": csrf}


@dataclass(frozen=True)
class Game:
    player: Player
    attempt: Attempt
    solution: list[TimedMove]

    @property
    def url(self) -> str:
        return f"{RUNS}/{self.attempt.run_id}"


@transaction.atomic
def add_players(count: int) -> list[Player]:
    users = [User.objects.create(username=f"player-{new_id()[:10]}") for _ in range(count)]
    return [with_token(user) for user in users]


def with_token(user: User) -> Player:
    return Player(user, {"Authorization": f"Bearer {issue_token(player=user, now_ms=now_ms())}"})


@transaction.atomic
def add_games(seats: Iterable[tuple[Player, Level]], clock: Clock) -> list[Game]:
    """A 7x7 board for each player and level, all with the same clock."""
    games = []
    for number, (player, level) in enumerate(seats):
        tiles, moves = _deal(number % _DEALS)
        shared = {"player": player.user, "level_index": FIRST_7X7_LEVEL}
        attempt = Attempt(
            run=Run(work_ids=[level.work_id], created_at_ms=clock.started_at_ms, **shared),
            picture_id=level.picture_id,
            work_id=level.work_id,
            level_id=level.id,
            level_position=level.position,
            caption={"workTitle": level.work.title, "title": level.title},
            grid_size=GRID,
            initial_tiles=tiles,
            **shared,
        )
        attempt.set_clock(clock)
        games.append(Game(player, attempt, moves))
    Run.objects.bulk_create(game.attempt.run for game in games)
    Attempt.objects.bulk_create(game.attempt for game in games)
    return games


def clock_at_one_minute() -> Clock:
    """Long enough ago that no clear is held, and with a day to go."""
    return Clock.start(24 * 3_600_000, now_ms() - 60_000)


@cache
def _deal(seed: int) -> tuple[list[int], list[TimedMove]]:
    tiles = shuffle(GRID, seed)
    return tiles, solution(tiles)
