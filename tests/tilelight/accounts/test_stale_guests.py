import pytest

from puzzle_runtime.leaderboards.models import Score
from puzzle_runtime.tiles.models import Run
from puzzle_runtime.tiles.tasks import sweep
from support.works import make_work
from tests.support.runs import Game
from tilelight.accounts.models import User
from tilelight.ops import tasks
from tilelight.timesource import DAY_MS, as_datetime
from tilelight.wallet.audit import find_faults
from tilelight.wallet.models import Entry


@pytest.fixture
def guest(make_player, clock):
    def make():
        player = make_player(guest=True)
        User.objects.filter(id=player.id).update(date_joined=as_datetime(clock.now))
        return player

    return make


def test_only_guests_who_left_nothing_and_stayed_away_are_deleted(guest, make_player, api, clock):
    work = make_work(make_player())
    idle, loser, ranked, held, creator, fan, returning = (guest() for _ in range(7))
    Game(api(loser), work).buy()
    assert Game(api(ranked), work).clear(clock).json()["leaderboard"]["me"]["rank"] == 1
    assert Game(api(held), work).clear().json()["currentLevel"]["held"]
    make_work(creator, published=False)
    assert api(fan).put(f"/api/works/{work.id}/like").status_code == 200
    clock.advance(89 * DAY_MS)
    newcomer = guest()
    Game(api(returning), work)
    clock.advance(2 * DAY_MS)
    sweep()
    scores, ledger = list(Score.objects.values()), list(Entry.objects.order_by("id").values())

    tasks.delete_stale_guests()

    assert set(User.objects.all()) == {work.author, ranked, held, creator, fan, returning, newcomer}
    assert not Run.objects.filter(player__in=[idle, loser]).exists()
    assert list(Score.objects.values()) == scores
    assert list(Entry.objects.order_by("id").values()) == ledger
    assert list(find_faults()) == []


def test_zero_days_keeps_every_guest(guest, clock, settings):
    settings.STALE_GUEST_DAYS = 0
    player = guest()
    clock.advance(1000 * DAY_MS)
    tasks.delete_stale_guests()
    assert list(User.objects.all()) == [player]
