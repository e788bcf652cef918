import pytest

from support.works import make_work
from tests.support.players import error_of
from tests.support.plaza import Markup, browser_of
from tests.support.runs import Game
from tests.support.tables import TableGame
from works.licences import recognise
from works.services.editing import delete_work
from works.services.processing import process_picture
from works.services.publishing import publish
from works.services.remixing import remix_work

CREDITS = {
    "creator": "<i>Mei</i>",
    "sourceUrl": "https://museum.example/1?a=1&b=2",
    "licence": "cc-by-sa-4.0",
    "caption": "<script>alert(1)</script>",
}


@pytest.fixture
def work(make_player):
    return make_work(make_player(), levels=1, allow_remix=True, with_files=True)


@pytest.fixture
def edit(api):
    def patch(work, **body):
        return api(work.author).patch(f"/api/works/{work.id}/levels/{work.levels.get().id}", body)

    return patch


@pytest.mark.parametrize(
    ("typed", "name", "allows_remix"),
    [
        ("cc by", "CC BY", True),
        ("CC-BY-NC-SA-3.0", "CC BY-NC-SA 3.0", True),
        ("https://creativecommons.org/licenses/by-nd/4.0/deed.en", "CC BY-ND 4.0", False),
        ("Attribution-NonCommercial-NoDerivatives 4.0 International", "CC BY-NC-ND 4.0", False),
        ("CC BY-ND 3.0 DE", "CC BY-ND 3.0 DE", False),
        ("CC0 1.0", "CC0", True),
        ("public-domain", "Public domain", True),
        ("Ours: no derivatives", "Ours: no derivatives", False),
        ("By kind permission", "By kind permission", True),
    ],
)
def test_licences_are_recognised_as_people_spell_them(typed, name, allows_remix):
    licence = recognise(typed)
    assert (licence.name, licence.allows_remix) == (name, allows_remix)


def test_credits_show_as_text_on_the_work_and_in_both_puzzles(work, edit, api, make_player):
    assert CREDITS.items() <= edit(work, **CREDITS).json().items()
    player = make_player()
    assert CREDITS.items() <= Game(api(player), work).level.items()
    for path in (f"/works/{work.id}", f"/tables/{TableGame(api(player), work).id}"):
        html = browser_of(player).get(path).text
        assert "&lt;i&gt;Mei" in html
        assert "&lt;script&gt;alert" in html
        assert Markup(html).find("a", href=CREDITS["sourceUrl"])
        assert Markup(html).find("a", href="https://creativecommons.org/licenses/by-sa/4.0/")


@pytest.mark.parametrize(
    "url", ["javascript:alert(1)", "ftp://a.example/", "//a.example", "data:,"]
)
def test_a_source_link_is_only_ever_http_or_https(work, edit, url):
    assert error_of(edit(work, sourceUrl=url)) == (400, "invalid")


def test_credits_survive_remixes_of_remixes(work, edit, api, make_player):
    edit(work, **CREDITS)
    for _ in range(2):
        remix = remix_work(source=work, author=make_player(), now_ms=0)
        process_picture(picture_id=remix.levels.get().picture_id, now_ms=0)
        api(remix.author).patch(f"/api/works/{remix.id}", {"allowRemix": True})
        delete_work(work=work, now_ms=0)
        work = publish(work=remix, now_ms=0)
    assert CREDITS.items() <= api().get(f"/api/works/{work.id}").json()["levels"][0].items()
    assert error_of(edit(work, creator="Me")) == (403, "credit_inherited")
    assert edit(work, caption="Mine", licence=CREDITS["licence"]).status_code == 200


def test_a_no_derivatives_licence_turns_remixing_off(work, edit, api, make_player):
    edit(work, licence="CC BY-ND 4.0")
    path = f"/api/works/{work.id}"
    assert error_of(api(make_player()).post(f"{path}/remix")) == (403, "remix_not_allowed")
    assert error_of(api(work.author).patch(path, {"allowRemix": True})) == (422, "no_derivatives")
