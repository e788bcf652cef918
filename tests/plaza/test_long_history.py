"""The database's work for a page grows no faster than the player's history."""

from copy import copy
from itertools import count

from django.db import connection

from community.follows.models import Follow
from puzzle_runtime.tiles.models import Attempt, Run
from support.works import make_work
from tests.support.plaza import browser_of
from tests.support.runs import Game
from tilelight.accounts.models import User
from tilelight.db.statements import execute
from tilelight.ids import new_id

ROWS_READ = "SELECT SUM(seq_tup_read + COALESCE(idx_tup_fetch, 0)) FROM pg_stat_xact_user_tables"


def work_of(call):
    """Rows that PostgreSQL reads, or steps of SQLite's."""
    if connection.vendor == "postgresql":
        [(before,)] = execute(ROWS_READ, [])
        call()
        return execute(ROWS_READ, [])[0][0] - before
    steps = count()
    connection.connection.set_progress_handler(lambda: next(steps) < 0, 10)
    call()
    connection.connection.set_progress_handler(None, 0)
    return next(steps)


def add_copies(attempt, players):
    copies = [copy(attempt) for _ in players]
    for each, player in zip(copies, players, strict=True):
        run = copy(attempt.run)
        run.id, run.player = new_id(), player
        each.id, each.run, each.player = new_id(), run, player
    Run.objects.bulk_create(each.run for each in copies)
    Attempt.objects.bulk_create(copies)


def test_twice_the_history_is_about_twice_the_work(make_player, api, clock):
    player = make_player()
    game, browser = Game(api(player), make_work(make_player(), levels=2)), browser_of(player)
    game.clear(clock)
    attempt = Attempt.objects.select_related("run").get()
    # With many who have played once, the planner expects a short history.
    others = User.objects.bulk_create(User(username=f"other{n}") for n in range(1500))
    add_copies(attempt, others)
    Follow.objects.bulk_create(Follow(player=one, other=player, created_at_ms=0) for one in others)
    measured = []
    for followed in (others[:200], others[200:400]):
        add_copies(attempt, [player] * len(followed))
        Follow.objects.bulk_create(
            Follow(player=player, other=other, created_at_ms=0) for other in followed
        )
        connection.cursor().execute("ANALYZE")
        browser.get("/")
        measured.append([work_of(call) for call in (lambda: browser.get("/"), game.fetch)])
    for shorter, longer in zip(*measured, strict=True):
        assert 0 < int(longer) < 2.5 * int(shorter)
