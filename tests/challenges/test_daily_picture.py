import html
import re
from datetime import timedelta

import pytest

from challenges.daily.days import day_at
from challenges.daily.picking import pick_picture
from challenges.models import Daily, Pin
from support.works import make_work
from tests.support.daily import claim, clear_daily, paid, start_daily, today
from tests.support.players import error_of
from tilelight.accounts.services import delete_player
from tilelight.timesource import DAY_MS
from works.services.editing import delete_work
from works.services.publishing import take_down, unpublish

pytestmark = pytest.mark.usefixtures("date")
PINS = "/admin/challenges/pin/"


def picture_of_today(api, clock):
    today(api())
    return Daily.objects.get(date=day_at(clock.now)).picture


def test_with_no_public_work_the_page_says_so(own, client, player):
    make_work(player, visibility="unlisted")
    make_work(player, published=False)
    assert today(own)["status"] == "none"
    assert error_of(own.post("/api/daily/start")) == (409, "no_daily")
    assert "No beacon yet" in client.get("/daily").text
    make_work(player)
    assert today(own)["status"] == "open"


def test_every_picture_has_its_turn_before_one_comes_again(api, player, clock):
    make_work(player, levels=4)
    pictures = []
    for _ in range(5):
        pictures.append(picture_of_today(api, clock))
        clock.advance(DAY_MS)
    assert len(set(pictures[:4])) == 4
    assert pictures[4] == pictures[0]


def test_the_earlier_days_do_not_tell_which_picture_comes_next(player, clock):
    day, levels = day_at(clock.now), make_work(player, levels=12).levels.all()
    for days_ago, level in enumerate(levels, start=1):
        Daily.objects.create(date=day - timedelta(days_ago), picture=level.picture, tiles=[])
    picks = {pick_picture(day, 4) for _ in range(20)}
    assert len(picks) > 1
    assert picks <= {level.picture for level in levels[7:]}


def test_a_picture_pinned_for_tomorrow_is_not_dealt_today(player, clock):
    day, (pinned, other) = day_at(clock.now), make_work(player, levels=2).levels.all()
    Pin.objects.create(date=day + timedelta(1), level=pinned)
    assert {pick_picture(day, 4) for _ in range(12)} == {other.picture}


def test_pictures_with_many_look_alikes_are_passed_over(api, player, clock):
    work = make_work(player, levels=8)
    distinct = work.levels.get(position=5).picture
    work.pictures.exclude(id=distinct.id).update(look_alikes={"4": [0, 1, 2, 3]})
    assert picture_of_today(api, clock) == distinct


def test_nothing_gives_the_board_away_before_start(api, client, make_player, work, clock, date):
    rival, newcomer = make_player(), make_player()
    game = clear_daily(api(rival), clock)
    level, attempt_id = game.level, game.level["attemptId"]
    secrets = [
        *(work.id, work.title, work.cover_id, level["levelId"], level["title"]),
        ",".join(map(str, level["initialTiles"])),
    ]
    addresses = [
        *("/api/daily", f"/api/daily/{date}", "/daily", f"/daily/{date}/practice"),
        *(f"/api/replays/{attempt_id}", f"/replays/{attempt_id}", f"/replays/{attempt_id}/race"),
        *(f"/players/{rival.id}", f"/daily/runs/{game.run['runId']}"),
    ]
    texts = [today(api(rival))["me"]["shareText"]]
    texts += [client.get(address, follow=True).text for address in addresses]
    client.force_login(newcomer)
    texts += [client.get(address, follow=True).text for address in addresses]
    for text in texts:
        assert [secret for secret in secrets if secret in text.replace(", ", ",")] == []


def test_a_takedown_keeps_every_reward_and_brings_another_picture(
    api, own, player, make_player, work, clock, date
):
    winner = api(make_player())
    clear_daily(winner, clock)
    game = start_daily(own)
    other = make_work(make_player(), levels=1)
    take_down(work=work, reason="", now_ms=clock.now)

    daily = today(own)
    assert (daily["status"], daily["replaced"]) == ("open", True)
    assert (daily["me"]["state"], daily["me"]["claimable"]) == ("interrupted", True)
    assert len(daily["leaderboard"]) == 1
    assert claim(winner, date).status_code == 200
    assert claim(own, date).status_code == 200

    second = clear_daily(own, clock, after_ms=10_000)
    assert (second.run["workId"], second.run["runId"] != game.run["runId"]) == (other.id, True)
    assert today(own)["me"]["row"]["rank"] == 1
    assert error_of(claim(own, date)) == (409, "already_claimed")
    assert paid(player, "daily_reward") == [2]


def test_a_takedown_with_no_other_picture_is_explained(own, client, player, work, clock, date):
    game = start_daily(own)
    delete_player(player=work.author)
    assert today(own)["status"] == "removed"
    assert error_of(own.post("/api/daily/start")) == (409, "daily_removed")
    assert "no other to replace it" in client.get("/daily").text
    client.force_login(player)
    assert "The reward is yours" in client.get(f"/play/{game.run['runId']}", follow=True).text
    assert claim(own, date).status_code == 200


def test_a_board_that_was_begun_outlasts_its_works_deletion(api, own, make_player, work, clock):
    first = start_daily(own)
    make_work(make_player())
    delete_work(work=work, now_ms=clock.now)
    second = clear_daily(api(make_player()), clock)
    for fact in ("sheetUrl", "initialTiles", "title"):
        assert second.level[fact] == first.level[fact]


def test_a_board_that_nobody_began_is_dealt_again_if_withdrawn(own, make_player, work, clock):
    today(own)
    other = make_work(make_player())
    unpublish(work=work, now_ms=clock.now)
    assert start_daily(own).run["workId"] == other.id
    assert not today(own)["replaced"]


def test_practice_opens_after_playing_or_after_the_day(own, client, player, work, clock, date):
    practice = f"/daily/{date}/practice"
    client.force_login(player)
    game = start_daily(own)
    assert client.get(practice).status_code == 302
    game.clear(clock)
    plan = client.get(practice).context["play"]["plan"]
    assert plan["levels"][0]["initialTiles"] == game.level["initialTiles"]
    client.logout()
    assert client.get(practice).status_code == 302
    clock.advance(DAY_MS)
    assert client.get(practice).status_code == 200
    unpublish(work=work, now_ms=clock.now)
    assert client.get(practice).status_code == 302


def test_an_admin_pins_a_future_days_picture(api, client, player, make_player, clock):
    level = make_work(player, levels=12).levels.get(position=7)
    draft_level = make_work(player, published=False).levels.first()
    day = day_at(clock.now)

    def pin(day, level):
        return client.post(f"{PINS}add/", {"date": day.isoformat(), "level": level.id})

    client.force_login(make_player(is_staff=True))
    assert pin(day + timedelta(1), level).status_code == 403
    client.force_login(make_player(is_staff=True, is_superuser=True))
    assert "Choose a day after today" in pin(day, level).text
    assert "of a public work" in pin(day + timedelta(1), draft_level).text
    assert pin(day + timedelta(1), level).status_code == 302

    clock.advance(DAY_MS)
    assert picture_of_today(api, clock) == level.picture
    for address in (
        PINS,
        "/admin/challenges/daily/",
        f"/admin/challenges/daily/{day + timedelta(1)}/change/",
    ):
        assert level.picture.cover_url in client.get(address).text
    assert client.post(f"{PINS}{Pin.objects.get().id}/change/").status_code == 403


def test_the_pin_page_offers_the_next_free_day_and_only_public_levels(
    client, player, make_player, work, clock
):
    make_work(player, published=False)
    make_work(player, visibility="unlisted")
    day, level = day_at(clock.now), work.levels.get()
    Pin.objects.create(date=day + timedelta(1), level=level)
    client.force_login(make_player(is_staff=True, is_superuser=True))
    page = client.get(f"{PINS}add/").text
    assert f'value="{day + timedelta(2)}"' in page
    chooser = html.unescape(re.search(r'href="([^"]+)" class="related-lookup"', page)[1])
    assert list(client.get(chooser).context["cl"].result_list) == [level]


def test_a_pin_on_a_withdrawn_work_is_passed_over(api, player, work, clock):
    withdrawn = make_work(player)
    Pin.objects.create(date=day_at(clock.now), level=withdrawn.levels.first())
    unpublish(work=withdrawn, now_ms=clock.now)
    assert picture_of_today(api, clock).work == work
