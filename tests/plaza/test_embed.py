"""An embed's page, its headers, its snippet and oEmbed."""

import html
import re

import pytest
from django.core.exceptions import ImproperlyConfigured

from support.works import make_work
from tests.support.plaza import browser_of
from tilelight.ops.environment import origins
from works.models import Work, WorkStatus

MUSEUM = "https://museum.example"
MARKUP = '"></iframe></textarea><script>alert(1)</script>'


@pytest.fixture
def work(make_player, settings):
    settings.EMBED_ORIGINS = [MUSEUM]
    return make_work(make_player(), levels=2)


def framers(response):
    listed = re.search("frame-ancestors ([^;]*)", response["Content-Security-Policy"])[1]
    assert response.get("X-Frame-Options") == ("DENY" if listed == "'none'" else None)
    return listed


def oembed(client, path, **query):
    return client.get("/oembed", {"url": f"http://testserver{path}", **query})


def test_only_an_embed_can_be_framed(client, work):
    assert framers(client.get(f"/embed/{work.id}")) == MUSEUM
    for path in ["/", f"/works/{work.id}", f"/works/{work.id}/relaxed", "/oembed", "/embed/a/b"]:
        assert framers(client.get(path)) == "'none'"


@pytest.mark.parametrize("setting", [("EMBED_ORIGINS", []), ("VISITORS", "members")])
def test_nothing_is_framed_or_offered_with_no_origins_or_for_members(work, settings, setting):
    setattr(settings, *setting)
    member = browser_of(work.author)
    page = member.get(f"/embed/{work.id}")
    assert (page.status_code, framers(page)) == (200, "'none'")
    assert "embed" not in member.get(f"/works/{work.id}").text
    assert oembed(member, f"/works/{work.id}").status_code == 404


def test_an_embed_is_the_same_for_everybody_and_uses_no_cookie(client, work):
    path = f"/embed/{work.id}?level=2&pieces=24"
    pages = [browser.get(path) for browser in [client, browser_of(work.author)]]
    assert pages[0].text == pages[1].text
    assert [(page.status_code, dict(page.cookies)) for page in pages] == [(200, {})] * 2
    assert "Cookie" not in pages[1]["Vary"]


def test_a_level_is_named_by_id_or_number_and_a_language_by_code(client, work):
    by_number = client.get(f"/embed/{work.id}?level=2&pieces=").text
    assert by_number == client.get(f"/embed/{work.id}?level={work.levels.last().id}").text
    assert by_number != client.get(f"/embed/{work.id}?level=").text
    chinese = client.get(f"/embed/{work.id}?lang=zh-Hans").text
    assert ('<html lang="zh-hans">' in chinese, "lang=zh-hans" in chinese) == (True, True)


@pytest.mark.parametrize("pieces", ["3", "1001", "-5", "many", "²", "9" * 5000], ids=range(6))
def test_a_bad_count_is_explained_inside_the_frame(client, work, pieces):
    page = client.get(f"/embed/{work.id}", {"pieces": pieces})
    assert (page.status_code, framers(page)) == (400, MUSEUM)
    assert "from 4 to 1000" in page.text


def test_what_is_not_published_is_missing_even_for_its_author(work):
    author = browser_of(work.author)
    assert author.get(f"/embed/{work.id}?level=9").status_code == 404
    for status in set(WorkStatus) - {WorkStatus.PUBLISHED}:
        Work.objects.update(status=status)
        page = author.get(f"/embed/{work.id}")
        assert (page.status_code, framers(page), work.title in page.text) == (404, MUSEUM, False)
        assert oembed(author, f"/works/{work.id}").status_code == 404


def test_oembed_is_found_from_the_works_page_and_markup_stays_text(client, work):
    Work.objects.update(title=MARKUP)
    work.levels.update(caption=MARKUP, creator=MARKUP)
    page = client.get(f"/works/{work.id}").text
    link = re.search(r'type="application/json\+oembed" href="([^"]*)"', page)[1]
    answer = client.get(html.unescape(link)).json()
    assert (answer["version"], answer["type"], answer["title"]) == ("1.0", "rich", MARKUP)
    assert answer["html"].startswith(f'<iframe src="http://testserver/embed/{work.id}" ')
    assert html.escape(answer["html"]) in page
    for text in [page, answer["html"], client.get(f"/embed/{work.id}").text]:
        assert "<script>alert" not in text


def test_oembed_keeps_an_embeds_options_and_obeys_the_largest_size(client, work):
    answer = oembed(client, f"/embed/{work.id}?pieces=54", maxwidth=300, maxheight=9000).json()
    assert (answer["width"], answer["height"]) == (300, 640)
    assert re.search(r'\?pieces=54" .* width="300"', answer["html"])


def test_oembed_refuses_what_it_cannot_answer(client, work):
    path = f"/works/{work.id}"
    assert oembed(client, path, format="xml").status_code == 501
    assert oembed(client, path, maxwidth="wide").status_code == 400
    assert client.get("/oembed").status_code == 400
    for url in [f"{MUSEUM}{path}", "http://testserver/daily", "http://[", "words"]:
        assert client.get("/oembed", {"url": url}).status_code == 404


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("", []),
        ("none", []),
        ("*", ["*"]),
        ("https://Museum.example/, http://*.a.example:81", [MUSEUM, "http://*.a.example:81"]),
    ],
)
def test_origins_are_read_as_people_type_them(monkeypatch, typed, read):
    monkeypatch.setenv("ORIGINS", typed)
    assert origins("ORIGINS") == read


@pytest.mark.parametrize("typed", ["museum.example", f"{MUSEUM}/page", f"{MUSEUM}; script-src *"])
def test_a_wrong_origin_names_its_variable(monkeypatch, typed):
    monkeypatch.setenv("ORIGINS", typed)
    with pytest.raises(ImproperlyConfigured, match="ORIGINS must be"):
        origins("ORIGINS")
