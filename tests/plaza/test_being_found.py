import pytest
from defusedxml.ElementTree import fromstring

from plaza.sitemap import Works
from support.works import make_work
from works.models import Work


@pytest.fixture
def public(make_player):
    ada = make_player("ada")
    make_work(ada, levels=1, published=False)
    make_work(ada, levels=1, visibility="unlisted")
    return [make_work(ada, levels=1) for _work in range(3)]


def test_robots_leads_to_every_public_work_and_no_other(client, public, monkeypatch):
    monkeypatch.setattr(Works, "limit", 2)
    lines = client.get("/robots.txt").text.splitlines()
    maps = [client.get(line.split()[1]) for line in lines if line.startswith("Sitemap:")]
    found = [loc.text for part in maps for loc in fromstring(part.content).findall(".//{*}loc")]
    assert "http://testserver/" in found
    assert sorted(url.rpartition("/")[2] for url in found if "/works/" in url) == sorted(
        work.id for work in public
    )


def test_a_site_for_members_asks_not_to_be_crawled(client, db, settings):
    settings.VISITORS = "members"
    assert client.get("/robots.txt").text == "User-agent: *\nDisallow: /\n"


def test_the_feed_has_public_works_and_keeps_markup_as_text(
    client, public, django_assert_num_queries
):
    Work.objects.update(title="<b>A & B\x0b", summary="<img src=x>")
    with django_assert_num_queries(1):
        entries = fromstring(client.get("/feed").content).findall("{*}entry")
    assert {entry.findtext("{*}id").rpartition("/")[2] for entry in entries} == {
        work.id for work in public
    }
    title, summary = entries[0].find("{*}title"), entries[0].find("{*}summary")
    assert (title.get("type", "text"), title.text) == ("text", "<b>A & B")
    assert (summary.get("type"), summary.text) == ("html", "&lt;img src=x&gt;")
