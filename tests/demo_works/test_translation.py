"""A Chinese reader sees and finds the demo in Chinese, and creators' own words stay as they are."""

import pytest

from demo_works.catalogue import CATALOGUE
from demo_works.loading import AUTHOR_USERNAME
from support.works import make_work
from works.search import tasks
from works.search.models import Listing, Posting

REEF = next(work for work in CATALOGUE if work.key == "reef")
CHINESE = {"HTTP_ACCEPT_LANGUAGE": "zh-Hans"}


def reef_by(author):
    work = make_work(author, levels=1, title=REEF.title, summary=REEF.summary, tags=REEF.tags)
    work.levels.update(title=REEF.levels[0].title, alt_text=REEF.levels[0].alt_text)
    return work


@pytest.fixture
def demo(make_player):
    return reef_by(make_player(AUTHOR_USERNAME))


def test_only_the_demo_is_translated_and_only_for_a_chinese_reader(demo, api, make_player):
    def texts(work, **headers):
        reply = api().get(f"/api/works/{work.id}", **headers).json()
        level = reply["levels"][0]
        return reply["title"], reply["tags"][0], level["title"], level["altText"][:4]

    assert texts(demo, **CHINESE) == ("珊瑚礁下", "海", "年迈的旅行者", "一只海龟")
    english = ("Under the Reef", "sea", "The Old Voyager", "A se")
    assert texts(demo) == texts(reef_by(make_player()), **CHINESE) == english


def test_no_page_or_run_shows_a_chinese_reader_the_english(demo, api, client, make_player):
    player = make_player()
    run = api(player).post("/api/runtime/puzzle/runs", {"workId": demo.id})
    assert "Under the Reef" in run.text
    client.force_login(player)
    assert "Under the Reef" in client.get("/").text
    work_page = f"/works/{demo.id}"
    for path in ["/", "/?tag=sea", work_page, f"{work_page}/play", f"{work_page}/relaxed"]:
        page = client.get(path, follow=True, **CHINESE).text
        for english in ["Under the Reef", "Old Voyager", "sea turtle", "Three dives", ">fish<"]:
            assert english not in page, path
    reply = api(player).get(f"/api/runtime/puzzle/runs/{run.json()['runId']}", **CHINESE)
    assert reply.json()["workTitle"] == "珊瑚礁下"


def test_a_demo_that_was_loaded_earlier_is_found_in_both_languages(demo, api, make_player):
    reef_by(make_player())
    Posting.objects.all().delete()
    Listing.objects.update(version=0)
    tasks.upgrade_listings()

    def found(**query):
        return [card["workId"] for card in api().get("/api/plaza", query).json()["results"]]

    assert found(q="珊瑚") == found(q="动物") == found(tag="鱼") == [demo.id]
    assert len(found(q="reef")) == len(found(tag="fish")) == 2
