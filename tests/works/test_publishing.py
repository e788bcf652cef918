import pytest

from support.works import make_work, picture_file
from tests.support.players import error_of
from tilelight.errors import WrongState
from works import access, signals
from works.models import Work
from works.services import publishing
from works.services.levels import add_level


@pytest.fixture
def heard():
    names = []

    def listen(signal, work, **kwargs):
        names.append((by_signal[signal], work.status))

    by_signal = {
        getattr(signals, f"work_{name}"): name for name in ("published", "changed", "removed")
    }
    for signal in by_signal:
        signal.connect(listen)
    yield names
    for signal in by_signal:
        signal.disconnect(listen)


@pytest.fixture
def draft(creator):
    work = make_work(creator.player, published=False)
    creator.path = f"/api/works/{work.id}"
    return work


def test_a_work_is_published_unlisted_and_withdrawn(creator, draft, heard, clock):
    first = creator.publish().json()
    assert (first["status"], first["visibility"]) == ("published", "public")
    assert list(access.listed_works()) == [draft]
    creator.publish(visibility="unlisted")
    assert (list(access.listed_works()), list(access.published_works())) == ([], [draft])
    assert creator.client.post(f"{creator.path}/unpublish").json()["status"] == "draft"
    assert heard == [("published", "published"), ("changed", "published"), ("changed", "draft")]

    clock.advance(1000)
    assert creator.publish().json()["publishedAtMs"] == first["publishedAtMs"]
    assert error_of(creator.publish(visibility="secret"))[0] == 400


def test_an_empty_work_cannot_be_published(creator):
    assert error_of(creator.publish()) == (409, "no_levels")


def test_a_guest_may_draft_but_not_publish(api, make_player):
    guest = make_player(guest=True)
    assert api(guest).post("/api/works", {"title": "Sketch"}).status_code == 201
    work = make_work(guest, published=False)
    assert error_of(api(guest).post(f"/api/works/{work.id}/publish")) == (403, "account_required")


def test_a_reviewed_site_holds_a_work_until_it_is_approved(creator, draft, settings, api):
    settings.REVIEW_BEFORE_PUBLISH = True
    assert creator.publish().json()["status"] == "pending"
    assert api().get(creator.path).status_code == 404
    publishing.reject(work=draft, reason="Too dark", now_ms=0)
    assert (creator.work()["status"], creator.work()["moderationNote"]) == ("draft", "Too dark")
    with pytest.raises(WrongState):
        publishing.approve(work=draft, now_ms=0)

    creator.publish()
    publishing.approve(work=draft, now_ms=0)
    assert api().get(creator.path).status_code == 200
    assert creator.publish(visibility="unlisted").json()["status"] == "published"


@pytest.mark.parametrize(
    ("method", "suffix", "body", "status"),
    [
        ("patch", "", {"title": "Other"}, "pending"),
        ("patch", "", {"tags": "other"}, "pending"),
        ("patch", "/levels/{level}", {"credit": "Other"}, "pending"),
        ("post", "/levels", None, "pending"),
        ("post", "/levels/{level}/picture", None, "pending"),
        ("patch", "", {"title": "Harbour lights", "allowRemix": True}, "published"),
        ("delete", "/levels/{level}", {}, "published"),
    ],
)
def test_new_words_or_pictures_go_back_for_review(
    creator, draft, settings, method, suffix, body, status
):
    creator.publish()
    settings.REVIEW_BEFORE_PUBLISH = True
    suffix = suffix.format(level=draft.levels.first().id)
    if body is None:
        creator.upload(to=suffix)
        with pytest.raises(WrongState, match="still being cut"):
            publishing.approve(work=draft, now_ms=0)
    else:
        getattr(creator.client, method)(creator.path + suffix, body)
    assert creator.work()["status"] == status


def test_the_operators_own_levels_pass_every_limit(make_player, settings):
    work = make_work(make_player())
    settings.REVIEW_BEFORE_PUBLISH, settings.MAX_LEVELS, settings.STORAGE_QUOTA_BYTES = True, 1, 0
    level = add_level(work=work, file=picture_file(), now_ms=0, queue=False, by_operator=True)
    assert (level.position, work.status) == (3, "published")


def test_a_takedown_freezes_the_work_shows_its_reason_and_can_be_undone(creator, draft, api, heard):
    creator.publish()
    for reason in ("Spam", "Not yours"):
        publishing.take_down(work=draft, reason=reason, now_ms=0)
    assert (creator.work()["status"], creator.work()["moderationNote"]) == ("removed", "Not yours")
    assert api().get(creator.path).status_code == 404
    withdrawal = creator.client.post(f"{creator.path}/unpublish")
    for reply in (creator.publish(), creator.upload(), withdrawal):
        assert error_of(reply) == (409, "work_removed")

    publishing.restore(work=draft, now_ms=0)
    assert (creator.work()["status"], creator.work()["moderationNote"]) == ("published", "")
    assert [name for name, _ in heard] == ["published", "removed", "changed", "published"]


def test_a_remix_is_an_independent_draft_with_credit(creator, make_player, api):
    author = make_player("painter")
    source = make_work(author, levels=1, with_files=True, aspect="4:3", tags=["sea"])
    path = f"/api/works/{source.id}"
    assert error_of(creator.client.post(f"{path}/remix")) == (403, "remix_not_allowed")
    api(author).patch(path, {"allowRemix": True})
    assert api().post(f"{path}/remix").status_code == 401

    reply = creator.client.post(f"{path}/remix")
    assert (reply.status_code, reply.json()["remixOf"]["workId"]) == (201, source.id)
    api(author).delete(path)
    creator.finish_jobs()
    creator.path = f"/api/works/{reply.json()['workId']}"
    remix = creator.work()
    assert (remix["status"], remix["tags"], remix["author"]["name"]) == (
        "draft",
        ["sea"],
        "creator",
    )
    credit = remix["remixOf"]
    assert (credit["title"], credit["author"]["name"]) == ("Harbour lights", "painter")
    [level] = remix["levels"]
    assert (level["status"], level["aspect"], level["source"]["width"]) == ("ready", "4:3", 1680)


def test_a_draft_cannot_be_remixed_and_a_remix_counts_against_the_quota(
    creator, make_player, settings
):
    hidden = make_work(make_player(), published=False, allow_remix=True)
    assert error_of(creator.client.post(f"/api/works/{hidden.id}/remix"))[0] == 404
    settings.STORAGE_QUOTA_BYTES = 1000
    source = make_work(make_player(), allow_remix=True)
    reply = creator.client.post(f"/api/works/{source.id}/remix")
    assert error_of(reply) == (422, "storage_quota_exceeded")
    assert Work.objects.count() == 3


def test_a_remix_does_not_give_away_an_unlisted_works_address(creator, make_player):
    source = make_work(
        make_player(), levels=1, with_files=True, visibility="unlisted", allow_remix=True
    )
    reply = creator.client.post(f"/api/works/{source.id}/remix")
    assert reply.json()["remixOf"]["title"] == source.title
    assert source.id not in reply.text


def remix_of(source, player, api, committed):
    work_id = api(player).post(f"/api/works/{source.id}/remix").json()["workId"]
    committed()
    api(player).patch(f"/api/works/{work_id}", {"title": player.name, "allowRemix": True})
    api(player).post(f"/api/works/{work_id}/publish")
    return Work.objects.get(id=work_id)


def test_a_remix_of_a_remix_credits_every_earlier_creator(make_player, api, committed, clock):
    players = [make_player(name) for name in ("ada", "ben", "cleo", "dev")]
    works = [make_work(players[0], levels=1, with_files=True, title="ada", allow_remix=True)]
    for player in players[1:]:
        works.append(remix_of(works[-1], player, api, committed))
    api(players[1]).delete(f"/api/works/{works[1].id}")

    def credits():
        found = api().get(f"/api/works/{works[3].id}").json()["remixCredits"]
        return [(c["workId"], c["title"], c["author"] and c["author"]["name"]) for c in found]

    assert credits() == [
        (works[2].id, "cleo", "cleo"),
        (None, "ben", "ben"),
        (works[0].id, "ada", "ada"),
    ]
    set_active(players[0], False)
    assert credits()[2] == (None, "ada", None)


def set_active(player, is_active):
    player.is_active = is_active
    player.save()


def test_a_deactivated_creators_works_are_withdrawn_until_the_account_is_active_again(
    make_player, api, clock
):
    author = make_player()
    listed, removed, restored = (make_work(author) for _ in range(3))
    unlisted, draft = make_work(author, visibility="unlisted"), make_work(author, published=False)
    publishing.take_down(work=restored, reason="Spam", now_ms=0)
    set_active(author, False)
    publishing.restore(work=restored, now_ms=0)
    publishing.take_down(work=removed, reason="Spam", now_ms=0)

    def statuses():
        works = (listed, unlisted, restored, removed, draft)
        return [api().get(f"/api/works/{work.id}").status_code for work in works]

    assert api().get("/api/plaza").json()["results"] == []
    assert statuses() == [404] * 5
    assert api().get(listed.cover_url).status_code == 404
    set_active(author, True)
    assert statuses() == [200, 200, 200, 404, 404]
    assert len(api().get("/api/plaza").json()["results"]) == 2
    assert publishing.restore(work=removed, now_ms=0).status == "published"
