"""What a snapshot tells a result."""

import pytest
from django.test import Client

from support.works import make_work
from tests.support.daily import go_to_day
from tests.support.runs import Game
from works.models import Work, WorkStatus


@pytest.fixture
def work(make_player, clock):
    return make_work(make_player(), levels=2)


def test_only_a_first_clear_shows_a_point(work, api, make_player, clock):
    client = api(make_player())
    earned = [Game(client, work).clear(clock).json()["pointsEarned"] for _ in range(2)]
    assert earned == [1, 0]


def test_the_finale_comes_with_the_last_missing_level(work, api, make_player, clock):
    client, (first, second) = api(make_player()), work.levels.order_by("position")

    def finale(level):
        return Game(client, work, levelId=level.id).clear(clock).json()["finale"]

    assert finale(second) is None
    assert finale(first) == {"coverUrls": [first.picture.cover_url, second.picture.cover_url]}
    assert finale(first) is None


def test_a_withdrawn_pictures_result_offers_no_replays(work, api, make_player, clock):
    game = Game(api(make_player()), work)
    assert game.clear(clock).json()["replaysOpen"]
    Work.objects.update(status=WorkStatus.DRAFT)
    game.fetch()
    assert not game.run["replaysOpen"]


def test_a_days_page_offers_only_replays_that_open(work, api, make_player, clock):
    date, client = go_to_day(clock), api(make_player())
    game = Game(client, run=client.post("/api/daily/start").json())
    game.pause(False)
    game.clear(clock, after_ms=60_000)
    clock.advance(2 * 86_400_000)
    link = f"/replays/{game.level['attemptId']}"
    assert link in Client().get(f"/daily/{date}").text
    Work.objects.update(status=WorkStatus.DRAFT)
    assert link not in Client().get(f"/daily/{date}").text
