"""Players share one rendering of the front page, and see only their own things in it."""

import re

import pytest
from django.test import Client

from puzzle_runtime.tiles.runs import start_work
from puzzle_runtime.tiles.submissions import clear_level
from support.moves import solution
from support.works import make_work
from tilelight.site import identity
from tilelight.timesource import now_ms
from tilelight.wallet.services import grant


def words(html):
    return re.sub(r"\s+", "", html)


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_each_player_gets_the_page_that_would_be_rendered_for_them_alone(
    make_player, clock, language
):
    creator, newcomer, busy, finisher = (make_player() for _ in range(4))
    titles = ["<!--gap opening-->", "<!--/gap-->", '"Tom & Jerry\'s"']
    works = [make_work(creator, levels=1, title=title) for title in titles]
    for number, work in enumerate(works):
        start_work(player=busy, work_id=work.id, now_ms=clock.now + number)
        attempt = start_work(player=finisher, work_id=work.id, now_ms=clock.now)
        moves, later = solution(attempt.initial_tiles), clock.now + 20_000
        clear_level(
            player=finisher, run_id=attempt.run_id, level_index=1, moves=moves, now_ms=later
        )
    grant(player_id=busy.id, amount=77, asset_kind="test", key="test", now_ms=clock.now)

    pages = []
    for player in (busy, newcomer, finisher):
        browser = Client(headers={"Accept-Language": language})
        browser.force_login(player)
        # An unknown parameter takes a request past the shared page.
        shared, alone = browser.get("/"), browser.get("/?alone")
        assert browser.get("/").text == shared.text
        assert words(shared.text) == words(alone.text)
        assert "Cookie" in shared["Vary"]
        pages.append(shared.text)
    assert len(set(pages)) == 3


def test_a_shared_page_costs_a_player_one_query(make_player, client, django_assert_num_queries):
    player, work = make_player(), make_work(make_player())
    client.force_login(player)
    client.get("/")
    run_id = start_work(player=player, work_id=work.id, now_ms=now_ms()).run_id
    with django_assert_num_queries(1):
        page = client.get("/")
    assert f"/play/{run_id}" in page.text
    assert "Cookie" in page["Vary"]


def test_a_renamed_site_shows_at_once(make_player, client, monkeypatch):
    client.force_login(make_player())
    for name in ("Old name", "New name"):
        monkeypatch.setattr(identity, "_current", identity.Snapshot(name=name))
        assert [name in each.get("/").text for each in (client, Client())] == [True, True]


def test_a_message_and_a_sign_out_are_one_players_own(make_player, client):
    other = Client()
    for each in (client, other):
        each.force_login(make_player())
    message = "That work is no longer there."
    assert message in client.get("/?notice=missing-work", follow=True).text
    assert [message in each.get("/").text for each in (other, client)] == [False, False]
    client.logout()
    assert ['href="/account"' in each.get("/").text for each in (other, client)] == [True, False]


def test_a_members_page_reaches_no_guest_or_visitor(make_player, client, settings):
    settings.VISITORS = "members"
    make_work(make_player(), title="Harbour at dusk")
    guest = Client()
    guest.force_login(make_player(guest=True))
    client.force_login(make_player())
    pages = [each.get("/", follow=True).text for each in (client, guest, Client())]
    assert ["Harbour at dusk" in page for page in pages] == [True, False, False]


def test_a_link_with_a_tracking_parameter_reads_no_works_again(
    make_player, client, django_assert_num_queries
):
    make_work(make_player(), title="Harbour lights")
    client.get("/")
    with django_assert_num_queries(0):
        assert "Harbour lights" in client.get("/?utm_source=letter").text
