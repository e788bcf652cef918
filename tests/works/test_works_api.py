import pytest

from support.works import as_moderator, make_work, picture_file
from tests.support.players import error_of
from works.models import Level, Picture, Work
from works.tags import normalise_tags

OWNERS_ROUTES = [
    ("patch", "", {"title": "Mine now"}, 200),
    ("delete", "", None, 204),
    ("post", "/publish", {}, 200),
    ("post", "/unpublish", None, 200),
    ("put", "/order", "order", 200),
    ("post", "/levels", "upload", 201),
    ("patch", "/levels/{level}", {"title": "Mine now"}, 200),
    ("delete", "/levels/{level}", None, 204),
    ("post", "/levels/{level}/picture", "upload", 200),
    ("put", "/levels/{level}/crop", {"aspect": "4:3"}, 200),
]


def rows():
    return [list(model.objects.order_by("id").values()) for model in (Work, Level, Picture)]


@pytest.mark.parametrize("published", [False, True])
@pytest.mark.parametrize(("method", "suffix", "body", "status"), OWNERS_ROUTES)
def test_only_the_author_changes_a_work(
    creator, api, make_player, published, method, suffix, body, status
):
    work = make_work(creator.player, published=published)
    creator.path = f"/api/works/{work.id}"
    level_id = creator.upload().json()["levelId"]
    Picture.objects.update(status="ready")

    def call(client):
        send, path = getattr(client, method), creator.path + suffix.format(level=level_id)
        if body == "upload":
            return send(path, {"picture": picture_file()}, format="multipart")
        order = {"levelIds": list(work.levels.reverse().values_list("id", flat=True))}
        return send(path, order if body == "order" else body)

    before = rows()
    assert error_of(call(api())) == (401, "unauthenticated")
    assert error_of(call(api(make_player()))) == (404, "work_not_found")
    assert error_of(call(api(make_player(is_staff=True)))) == (404, "work_not_found")
    assert rows() == before
    assert call(creator.client).status_code == status


def test_a_level_cannot_be_reached_through_another_work(creator, make_player):
    level = make_work(make_player()).levels.first()
    reply = creator.client.delete(f"{creator.path}/levels/{level.id}")
    assert error_of(reply) == (404, "level_not_found")


def test_a_new_work_is_an_empty_draft(api, make_player):
    player = make_player("ada")
    body = {"title": " 港口 <b> ", "summary": "At dusk", "tags": ["Cats", "#cats，海"]}
    reply = api(player).post("/api/works", body)
    expected = {
        "title": "港口 <b>",
        "summary": "At dusk",
        "tags": ["Cats", "海"],
        "author": {"userId": player.id, "name": "ada", "isGuest": False},
        "status": "draft",
        "levels": [],
    }
    assert reply.status_code == 201
    assert {name: reply.json()[name] for name in expected} == expected
    assert api().post("/api/works", body).status_code == 401


@pytest.mark.parametrize(
    ("typed", "tags"),
    [
        ("Cats, cats ,#cats，＃ＣＡＴＳ", ["Cats"]),
        ("Fußball, FUSSBALL", ["Fußball"]),
        ("قطط، بحر؛ ليل", ["قطط", "بحر", "ليل"]),
        ("ድመት፣ባሕር", ["ድመት", "ባሕር"]),
        ("#sea #night   sky", ["sea", "night sky"]),
        (["猫、狗", " ", "#"], ["猫", "狗"]),
        ("Cafe\u0301,caf\u00e9\u200b,c#", ["Café", "c#"]),
    ],
)
def test_tags_as_people_type_them_are_one_tag(typed, tags):
    assert normalise_tags(typed) == tags


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ({"title": "  "}, 400),
        ({"title": 7}, 400),
        ({"title": "a" * 121}, 400),
        ({"title": "a\0"}, 400),
        ({"tags": {"a": 1}}, 400),
        ({"tags": [None]}, 400),
        ({"allowRemix": "yes"}, 400),
        ([], 400),
        ({"title": "New", "tags": list("abcdefghijklm")}, 422),
        ({"title": "New", "tags": ["a" * 41]}, 422),
        ({"title": "New", "coverLevelId": "elsewhere"}, 422),
    ],
)
def test_bad_details_change_nothing(creator, body, status):
    before = rows()
    assert error_of(creator.client.patch(creator.path, body))[0] == status
    assert rows() == before


def test_a_draft_is_seen_by_its_author_and_moderators_alone(creator, api, make_player):
    assert api(as_moderator(make_player())).get(creator.path).status_code == 200
    for outsider in (api(), api(make_player()), api(make_player(is_staff=True))):
        assert error_of(outsider.get(creator.path)) == (404, "work_not_found")


def test_others_read_a_published_work_without_what_is_the_authors(creator, api):
    creator.path = f"/api/works/{make_work(creator.player, visibility='unlisted').id}"
    creator.upload()
    seen = api().get(creator.path).json()
    assert [level["status"] for level in creator.levels()] == ["ready", "ready", "processing"]
    assert [level["status"] for level in seen["levels"]] == ["ready", "ready"]
    assert "moderationNote" not in seen
    assert "source" not in seen["levels"][0]


def test_reading_a_work_takes_two_queries(api, make_player, django_assert_num_queries):
    work = make_work(make_player(), levels=8)
    with django_assert_num_queries(2):
        assert len(api().get(f"/api/works/{work.id}").json()["levels"]) == 8


def test_a_player_pages_through_their_own_works_only(api, make_player):
    player = make_player()
    own = {make_work(player, levels=0, published=False).id for _ in range(26)}
    make_work(make_player())
    client = api(player)
    first = client.get("/api/works").json()
    second = client.get(first["next"]).json()
    assert sorted(card["workId"] for card in first["results"] + second["results"]) == sorted(own)
    assert second["next"] is None
    assert api().get("/api/works").status_code == 401


def test_positions_and_the_cover_follow_reordering_and_deleting(creator):
    creator.path = f"/api/works/{make_work(creator.player, levels=3).id}"
    a, b, c = creator.levels()

    def state():
        work = creator.work()
        return [(each["position"], each["title"][-1]) for each in work["levels"]], work["coverUrl"]

    creator.client.put(f"{creator.path}/order", {"levelIds": [x["levelId"] for x in (c, a, b)]})
    assert state() == ([(1, "3"), (2, "1"), (3, "2")], c["coverUrl"])
    creator.client.patch(creator.path, {"coverLevelId": a["levelId"]})
    assert state()[1] == a["coverUrl"]
    creator.client.delete(f"{creator.path}/levels/{a['levelId']}")
    assert state() == ([(1, "3"), (2, "2")], c["coverUrl"])

    for stale in ([c], [c, c], [c, a, b]):
        body = {"levelIds": [each["levelId"] for each in stale]}
        assert error_of(creator.client.put(f"{creator.path}/order", body))[0] == 409


def test_a_published_work_keeps_its_last_level(creator):
    work = make_work(creator.player, levels=1)
    reply = creator.client.delete(f"/api/works/{work.id}/levels/{work.levels.get().id}")
    assert error_of(reply) == (409, "last_level")
