import re

import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from demo_works import status
from plaza import likes
from support.works import make_work
from tests.support.players import error_of
from tests.support.plaza import Markup, browser_of
from tests.support.runs import Game
from tilelight.accounts.services import create_guest
from works.services import publishing
from works.services.remixing import remix_work


@pytest.fixture
def author(make_player, clock):
    return make_player("maker")


@pytest.fixture
def player(make_player):
    return make_player("ace")


def queries_for(client, url):
    cache.clear()
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    return len(queries)


def test_an_empty_plaza_invites_the_first_work_unless_the_demo_is_loading(client, db):
    status.mark_loading()
    assert "being cut" in client.get("/").text
    cache.clear()
    assert "The walls are still bare" in client.get("/").text


def test_paging_needs_no_script_and_keeps_the_search(author, client):
    made = [make_work(author, levels=1, tags=["sea"]).id for _ in range(26)]
    first = client.get("/?q=harb&tag=Sea&sort=new")
    [link] = Markup(first.text).find("a", rel="next")
    second = client.get(link["href"])
    assert [c["workId"] for page in [first, second] for c in page.context["cards"]] == made[::-1]
    assert Markup(second.text).find("a", rel="next") == []
    assert len(client.get(client.get("/api/plaza").json()["next"]).json()["results"]) == 2


def test_a_garbled_address_still_shows_the_page(author, client):
    work = make_work(author)
    junk = "?sort=x&cursor=x&level=x&grid=99&period=x"
    for path in ["/", f"/works/{work.id}", f"/players/{author.id}"]:
        assert work.title in client.get(path + junk).text


def test_pages_take_a_fixed_number_of_queries(author, player, api, clock):
    def add_work():
        work = make_work(author, tags=["sea"])
        Game(api(player), work).clear(clock)
        Game(api(player), work)
        likes.like(player=player, work=work, now_ms=clock.now)
        return work

    work, _other = add_work(), add_work()
    visitor, signed_in = Client(), browser_of(player)
    pages = [
        "/api/plaza",
        "/api/plaza?q=harb+lights&tag=sea",
        "/",
        f"/works/{work.id}",
        f"/players/{author.id}",
        f"/players/{player.id}",
    ]
    signed_in.get("/wallet")  # A session's first request takes one query more.
    few = [[queries_for(client, url) for url in pages] for client in [visitor, signed_in]]
    for _ in range(4):
        add_work()
    assert [[queries_for(client, url) for url in pages] for client in [visitor, signed_in]] == few
    assert few[0] == [2, 5, 5, 14, 9, 11]


@pytest.mark.parametrize("url", ["/", "/api/plaza", "/api/plaza?sort=popular"])
def test_visitors_share_a_copy_that_a_publish_or_takedown_replaces_at_once(
    author, client, clock, url, django_assert_num_queries
):
    first = make_work(author, title="First")
    client.get(url)
    with django_assert_num_queries(0):
        shared = client.get(url)
    assert ("First" in shared.text, shared.cookies) == (True, {})
    make_work(author, title="Second")
    assert "Second" in client.get(url).text
    publishing.take_down(work=first, reason="No", now_ms=clock.now)
    assert "First" not in client.get(url).text


def test_the_shared_copy_holds_nothing_of_one_visitor(author, client):
    make_work(author)
    assert 'lang="zh-hans"' in client.get("/", headers={"Accept-Language": "zh-CN"}).text
    assert "//elsewhere.test/" in client.get("/", headers={"Host": "elsewhere.test"}).text
    page = client.get("/").text
    assert ('lang="en"' in page, "elsewhere.test" in page) == (True, False)


def test_marks_and_unfinished_runs_are_their_players_alone(author, player, api, clock):
    Game(api(player), make_work(author, title="done", levels=1)).clear(clock)
    begun = make_work(author, title="begun")
    resume = f"/play/{Game(api(player), begun).run['runId']}"

    def marks(client):
        return {c["title"]: c["mark"] for c in client.get("/api/plaza").json()["results"]}

    assert marks(api(player)) == {"done": "cleared", "begun": "inProgress"}
    assert marks(api()) == marks(api(author)) == {"done": None, "begun": None}
    for path in ["/", f"/works/{begun.id}"]:
        assert resume in browser_of(player).get(path).text
        assert resume not in browser_of(author).get(path).text + Client().get(path).text


def test_an_unfinished_daily_does_not_show_its_picture(author, player, api):
    work = make_work(author)
    run_id = api(player).post("/api/daily/start").json()["runId"]
    [game] = re.findall(rf'href="/play/{run_id}">(.*?)</a>', browser_of(player).get("/").text, re.S)
    assert "Daily beacon" in game
    assert "<img" not in game
    assert run_id not in browser_of(player).get(f"/works/{work.id}").text


def test_a_work_page_offers_the_first_level_left_to_clear(author, player, api, clock):
    work = make_work(author, levels=3)
    for position in (1, 3):
        Game(api(player), work, levelId=work.levels.get(position=position).id).clear(clock)
    page = browser_of(player).get(f"/works/{work.id}").text
    assert "Play level 2" in page
    assert "2 of 3 cleared" in page


def test_a_missing_or_private_work_leads_home_with_a_notice(author, player):
    draft = make_work(author, title="Secret", published=False)
    for outsider in [Client(), browser_of(player)]:
        for work_id in [draft.id, "nothing"]:
            reply = outsider.get(f"/works/{work_id}", follow=True)
            assert reply.redirect_chain == [("/", 302)]
            assert ("no longer there" in reply.text, "Secret" in reply.text) == (True, False)
    assert "no longer there" not in Client().get("/").text
    assert "This is a draft" in browser_of(author).get(f"/works/{draft.id}").text


def test_a_link_preview_has_absolute_addresses_and_an_unlisted_work_is_not_indexed(author, client):
    work = make_work(author, summary="Boats\nat dusk", visibility="unlisted")
    page = Markup(client.get(f"/works/{work.id}?grid=4").text)
    tags = {meta.get("property"): meta.get("content") for meta in page.find("meta")}
    assert (tags["og:title"], tags["og:description"]) == ("Harbour lights", "Boats at dusk")
    assert tags["og:url"] == f"http://testserver/works/{work.id}"
    assert tags["og:image"] == f"http://testserver{work.cover_url}"
    assert page.find("meta", name="robots", content="noindex")


@pytest.mark.parametrize("visibility", ["public", "unlisted"])
def test_a_remix_credits_its_source_and_links_to_it_only_if_public(
    author, player, client, clock, visibility
):
    source = make_work(author, levels=1, with_files=True, allow_remix=True, visibility=visibility)
    remix = remix_work(source=source, author=player, now_ms=clock.now)
    page = browser_of(player).get(f"/works/{remix.id}").text
    assert "Remixed from" in page
    assert f"/players/{author.id}" in page
    assert (source.id in page) == (visibility == "public")


def test_the_leaderboard_follows_its_filters(author, make_player, api, clock, client):
    work = make_work(author)
    Game(api(make_player("earlier")), work).clear(clock, 10_000)
    clock.advance(7 * 24 * 3600 * 1000)
    helped = Game(api(make_player("helped")), work)
    helped.buy()
    helped.clear(clock, 20_000)
    second = work.levels.get(position=2)
    Game(api(make_player("further")), work, levelId=second.id).clear(clock)

    def names(**query):
        rows = client.get(f"/works/{work.id}", query).context["ranking"].rows
        return [row.entry["player"]["name"] for row in rows]

    assert names() == ["earlier", "helped"]
    assert names(period="week") == ["helped"]
    assert names(unaided="true") == ["earlier"]
    assert names(level=second.id) == ["further"]
    assert names(level=second.id, grid=3) == []
    assert names(level=second.id, variant="tiles:3") == []
    assert names(level=second.id, variant="tiles:99") == ["further"]


def test_a_levels_page_offers_every_variant_with_times_and_opens_on_one(author, player, api, clock):
    work = make_work(author)
    first, second = work.levels.all()
    Game(api(player), work, levelId=second.id).clear(clock)
    first.delete()
    work.levels.update(position=1)

    ranking = Client().get(f"/works/{work.id}").context["ranking"]
    assert ranking.variants == [("tiles:3", "3×3", False), ("tiles:4", "4×4", True)]
    assert len(ranking.rows) == 1

    for rival in [author, create_guest()]:
        Game(api(rival), work).clear(clock)
    assert len(Client().get(f"/works/{work.id}").context["ranking"].rows) == 2
    [own] = browser_of(player).get(f"/works/{work.id}").context["ranking"].rows
    assert own.entry["player"]["userId"] == player.id


def test_a_profile_shows_others_only_what_is_public(author, player, api, clock):
    public = make_work(author, title="Open")
    unlisted = make_work(author, title="Hidden", visibility="unlisted")
    make_work(author, title="Unfinished", published=False)
    for work in [public, unlisted]:
        Game(api(player), work).clear(clock, 12_300)
        likes.like(player=player, work=work, now_ms=clock.now)

    for person in [author, player]:
        page = Client().get(f"/players/{person.id}").text
        assert "Open" in page
        assert not any(secret in page for secret in ["Hidden", unlisted.id, "Unfinished", "Liked"])
    own = browser_of(player).get(f"/players/{player.id}").text
    assert (own.count("0:12.3"), "Hidden" in own, "Liked" in own) == (2, True, True)
    assert Client().get("/players/nobody").status_code == 404


def test_a_creator_sees_plays_clear_rate_and_median_time(author, player, api, clock):
    work = make_work(author)
    url = f"/api/works/{work.id}/stats"

    def figures():
        levels = api(author).get(url).json()["levels"]
        return [(row["plays"], row["clearRate"], row["medianMs"]) for row in levels]

    for elapsed_ms in [90_000, 10_000, 20_000]:
        Game(api(player), work).clear(clock, elapsed_ms)
    assert figures() == [(3, 1, 20_000), (0, None, None)]

    Game(api(player), work).clear(clock, 30_000)
    timed_out = Game(api(player), work)
    clock.advance(300_000)
    timed_out.fetch()
    Game(api(player), work)
    assert figures() == [(6, 4 / 6, 25_000), (0, None, None)]

    [variant] = api(author).get(url).json()["levels"][0]["variants"]
    assert (variant["variant"], variant["plays"], variant["medianMs"]) == ("tiles:3", 6, 25_000)

    assert error_of(api(player).get(url)) == (404, "work_not_found")
    assert error_of(api().get(url))[0] == 401
