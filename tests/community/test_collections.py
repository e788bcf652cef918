import pytest

from support.works import as_moderator, make_work
from tests.support.players import error_of
from tests.support.plaza import browser_of
from tests.support.queries import queries_of


@pytest.fixture
def path(api, ada, work):
    made = api(ada).post("/api/collections", {"title": "<b>Seas</b>", "workId": work.id})
    return f"/api/collections/{made.json()['collectionId']}"


def ids(client, path):
    return [card["workId"] for card in client.get(path).json()["works"]]


def test_the_owner_orders_it_and_others_see_only_what_is_public(api, ada, bo, work, path):
    second, unlisted = make_work(bo, levels=1), make_work(bo, levels=1, visibility="unlisted")
    for each in (second, unlisted, second):
        api(ada).put(f"{path}/works/{each.id}")
    api(ada).put(f"{path}/works/{second.id}", {"before": work.id})
    assert ids(api(ada), path) == [second.id, work.id, unlisted.id]
    assert api(bo).get(path).status_code == 404
    api(ada).patch(path, {"public": True})
    assert ids(api(), path) == [second.id, work.id]
    assert api(bo).delete(f"{path}/works/{work.id}").status_code == 404
    assert api(bo).patch(path, {"title": "Mine"}).status_code == 404
    draft = make_work(bo, levels=1, published=False)
    assert api(ada).put(f"{path}/works/{draft.id}").status_code == 404


def test_a_guests_collection_stays_private(api, make_player):
    reply = api(make_player(guest=True)).post("/api/collections", {"title": "A", "public": True})
    assert error_of(reply) == (403, "account_required")


def test_a_featured_collection_is_a_row_until_it_is_made_private(
    api, ada, bo, path, client, make_player
):
    api(ada).patch(path, {"public": True})
    admin = f"/admin/community/collection/{path.rpartition('/')[2]}/change/"
    browser_of(as_moderator(make_player())).post(admin, {"is_public": "on", "featured_position": 1})
    pages = ["/", path.removeprefix("/api"), f"/players/{ada.id}"]
    for page in pages:
        assert "&lt;b&gt;Seas" in client.get(page).text
    few = [queries_of(lambda page=page: client.get(page)) for page in pages]
    for _ in range(3):
        api(ada).put(f"{path}/works/{make_work(bo, levels=1).id}")
    assert [queries_of(lambda page=page: client.get(page)) for page in pages] == few
    client.get("/")
    api(ada).patch(path, {"public": False})
    assert "Seas" not in client.get("/").text
