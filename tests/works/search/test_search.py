import random
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from support.works import make_work
from tests.support.players import error_of
from tilelight.accounts.services import delete_player, rename
from tilelight.timesource import DAY_MS
from works.counts import record_play
from works.models import Work
from works.search import finding, indexing, tasks
from works.search.indexing import index_work
from works.search.models import FormerRank, Listing, Posting, TagCount
from works.services import publishing
from works.services.editing import delete_work

SORTS = list(finding.SORTS)


@pytest.fixture
def author(make_player, clock):
    return make_player("maker", name="Zoë 王小明")


@pytest.fixture
def titles(api):
    def listed(**query):
        return [card["title"] for card in api().get("/api/plaza", query).json()["results"]]

    return listed


def test_a_work_is_found_by_title_tag_and_author_but_not_by_its_summary(author, titles):
    make_work(author, title="Café 西湖日落", tags=["Old Town"], summary="secret")
    for query in ["cafe", "CAF", "西湖", "town", "zoe", "小明", "caf 日落 old zoe"]:
        assert titles(q=query) == ["Café 西湖日落"], query
    for query in ["secret", "cafe dogs", "%", "_", '"', "' OR 1=1 --"]:
        assert titles(q=query) == [], query


def test_a_tag_filter_takes_the_whole_tag_however_it_is_typed(author, titles):
    make_work(author, title="Tagged", tags=["#Cats，dogs"])
    make_work(author, title="Cats", tags=["cats and more"])
    for tag in ["cats", " Cats ", "#cats", "ＣＡＴＳ"]:
        assert titles(tag=tag) == ["Tagged"]
    assert titles(tag="cat") == []
    assert titles(tag="cats", q="dog") == ["Tagged"]


def test_only_published_public_works_are_listed_even_for_their_author(author, api, clock):
    make_work(author, title="Harbour draft", published=False)
    make_work(author, title="Harbour unlisted", visibility="unlisted")
    publishing.take_down(work=make_work(author), reason="No", now_ms=clock.now)
    publishing.unpublish(work=make_work(author), now_ms=clock.now)
    public = make_work(author)
    for client in [api(), api(author)]:
        for query in [{}, {"q": "harbour"}]:
            results = client.get("/api/plaza", query).json()["results"]
            assert [card["workId"] for card in results] == [public.id]


def test_search_follows_edits_and_renames(author, api, titles):
    work = make_work(author, title="Harbour", tags=["boats", "sea"])
    reply = api(author).patch(f"/api/works/{work.id}", {"title": "Meadow", "tags": ["sea", "bees"]})
    assert reply.status_code == 200
    rename(player=author, name="Quill")
    assert titles(q="harbour") == titles(tag="boats") == titles(q="zoe") == []
    assert titles(q="meadow") == titles(tag="bees") == titles(q="quill") == ["Meadow"]
    assert finding.tag_counts(["boats", "sea", "bees"]) == ({"sea": 1, "bees": 1}, 1)


def test_deleting_a_work_or_an_account_leaves_nothing_in_the_index(author, clock, titles):
    first, _second = make_work(author, tags=["a", "b"]), make_work(author, tags=["b"])
    delete_work(work=first, now_ms=clock.now)
    assert finding.tag_counts(["a", "b"]) == ({"b": 1}, 1)
    delete_player(player=author)
    assert titles() == []
    assert not Posting.objects.exists()
    assert list(TagCount.objects.values_list("tag", "listings")) == [("", 0)]


@pytest.mark.parametrize("query", [{}, {"q": "work"}, {"tag": "all"}, {"q": "work", "tag": "all"}])
def test_each_sort_has_its_own_order(author, clock, titles, query):
    def publish_and_play(title, plays):
        work = make_work(author, title=f"{title} work", tags=["all"])
        for _ in range(plays):
            record_play(work.id, clock.now)

    publish_and_play("classic", 9)
    clock.advance(30 * DAY_MS)
    publish_and_play("hot", 4)
    clock.advance(DAY_MS)
    publish_and_play("fresh", 0)
    tasks.spread_ranks()
    assert titles(sort="new", **query) == ["fresh work", "hot work", "classic work"]
    assert titles(sort="popular", **query) == ["classic work", "hot work", "fresh work"]
    assert titles(sort="trending", **query) == ["hot work", "fresh work", "classic work"]


@pytest.mark.parametrize("sort", SORTS)
def test_an_old_and_a_new_word_match_together_before_a_play_has_spread(author, clock, titles, sort):
    work = make_work(author, title="Harbour")
    record_play(work.id, clock.now)
    Work.objects.update(title="Harbour lights")
    index_work(work_id=work.id)
    record_play(work.id, clock.now)
    assert titles(q="harbour lights", sort=sort) == ["Harbour lights"]


def test_paging_shows_each_work_once_while_others_arrive_and_leave(author, clock):
    works = [make_work(author, levels=1) for _ in range(7)]
    for search in [finding.Search(text, "", sort) for text in ["", "harb li"] for sort in SORTS]:
        passing = make_work(author, levels=1)
        page = finding.find_works(search, size=3)
        seen = list(page.rows)
        publishing.unpublish(work=passing, now_ms=clock.now)
        newcomer = make_work(author, levels=1)
        while page.next_cursor:
            page = finding.find_works(search, cursor=page.next_cursor, size=3)
            seen += page.rows
        assert seen == [passing, *reversed(works)]
        publishing.unpublish(work=newcomer, now_ms=clock.now)


@pytest.mark.parametrize("sort", ["popular", "trending"])
@pytest.mark.parametrize("text", ["", "harbour", "har-bour lights"])
def test_paging_keeps_the_first_pages_order_while_plays_and_likes_move_works(
    author, clock, sort, text
):
    works = [make_work(author, levels=1, title=title) for title in ["Harbour lights"] * 6]
    works += [make_work(author, levels=1, title="Har-bour lights") for _ in range(5)]
    chance, search = random.Random(5), finding.Search(text, "", sort)

    def move_works():
        for work in chance.choices(works, k=8):
            weight = chance.choice([-3, 1, 9])
            at_ms = clock.now if weight > 0 else None
            indexing.record_interest(work_id=work.id, weight=weight, now_ms=at_ms)
            if chance.random() < 0.3:
                tasks.spread_ranks()

    move_works()
    in_order = finding.find_works(search, size=99).rows
    page = finding.find_works(search, size=2)
    seen = list(page.rows)
    while page.next_cursor:
        move_works()
        page = finding.find_works(search, cursor=page.next_cursor, size=2)
        seen += page.rows
    assert (len(seen), seen) == (11, in_order)
    assert finding.find_works(search, size=99).rows != in_order

    clock.advance(indexing.FORMER_RANKS_KEPT_MS + 1)
    tasks.forget_former_ranks()
    assert not FormerRank.objects.exists()


def test_a_tag_is_shown_as_typed_and_matched_folded(author, api, titles):
    make_work(author, title="First", tags=["Fußball"])
    make_work(author, title="Second", tags=["FUSSBALL"])
    cards = api().get("/api/plaza", {"tag": "fussball"}).json()["results"]
    assert [card["tags"] for card in cards] == [["FUSSBALL"], ["Fußball"]]
    assert titles(tag="Fußball") == titles(q="fuß") == ["Second", "First"]
    [row] = finding.commonest_tags(5)
    assert (row.spelling, row.listings) == ("Fußball", 2)


def test_an_index_from_an_earlier_version_upgrades_by_itself(author, titles):
    make_work(author, title="Hawaiʻi")
    Posting.objects.filter(term="hawaii").delete()
    Listing.objects.update(version=0)
    assert titles(q="hawaii") == []
    tasks.upgrade_listings()
    assert titles(q="hawaii") == ["Hawaiʻi"]
    assert Listing.objects.get().version == indexing.VERSION


@pytest.mark.parametrize("query", [{"sort": "best"}, {"cursor": "x"}, {"q": "x" * 201}])
def test_a_bad_query_is_malformed(api, query):
    assert error_of(api().get("/api/plaza", query))[0] == 400


def test_empty_parameters_mean_the_defaults(author, api):
    make_work(author)
    assert len(api().get("/api/plaza?q=&tag=&sort=").json()["results"]) == 1


@pytest.mark.parametrize("sort", SORTS)
@pytest.mark.parametrize(("text", "tag"), [("", ""), ("harbour", ""), ("har lights", "sea")])
def test_every_search_reads_an_index_in_order(author, sort, text, tag):
    for _ in range(2):
        make_work(author, levels=1, tags=["sea"])
    search = finding.Search(text, tag, sort)
    cursor = finding.find_works(search, size=1).next_cursor
    with CaptureQueriesContext(connection) as queries:
        finding.find_works(search, cursor=cursor, size=1)
    with connection.cursor() as database:
        if connection.vendor == "postgresql":
            # With two rows, any plan is as cheap as the right one: ask whether it is possible.
            database.execute("SET LOCAL enable_seqscan = off; SET LOCAL enable_sort = off")
        explain = "EXPLAIN" if connection.vendor == "postgresql" else "EXPLAIN QUERY PLAN"
        for query in queries:
            if query["sql"].split(" FROM ")[1].startswith('"search_formerrank"'):
                continue  # It sorts only the works that moved since the first page.
            database.execute(f"{explain} {query['sql']}")
            plan = " ".join(row[-1] for row in database.fetchall())
            for slow in ["Seq Scan", "Sort", "SCAN search_", "SCAN works_", "TEMP B-TREE"]:
                assert slow not in plan, query["sql"]


def test_reindex_makes_a_lost_index_again(author, titles):
    make_work(author, title="Harbour", tags=["sea"])
    Listing.objects.all().delete()
    assert titles(q="harb") == []
    call_command("reindex", stdout=StringIO())
    assert titles(q="harb") == ["Harbour"]
    assert finding.tag_counts(["sea"]) == ({"sea": 1}, 1)
