from community.models import Follow, Notice
from support.works import make_work
from tests.support.players import error_of
from tests.support.plaza import browser_of
from tests.support.queries import queries_of
from tilelight.accounts.models import User
from works.services.processing import process_picture
from works.services.publishing import publish, unpublish
from works.services.remixing import remix_work


def titles(client, query=""):
    return [
        row["title"] for row in client.get(f"/api/plaza?following=true{query}").json()["results"]
    ]


def test_the_following_tab_and_the_bell_list_public_works(api, ada, bo, work, bell, clock):
    make_work(bo, title="Earlier", levels=1)
    clock.advance(1)
    assert api(ada).put(f"/api/users/{bo.id}/follow").status_code == 204
    browser = browser_of(ada)
    assert "data-new-notices" not in browser.get("/").text
    clock.advance(1)
    make_work(bo, title="Secret", levels=1, visibility="unlisted")
    later = make_work(bo, title="Later lights", levels=1)
    assert titles(api(ada)) == ["Later lights", "Earlier"]
    assert titles(api(ada), "&q=lights") == ["Later lights"]
    tab = browser.get("/?sort=following").text
    assert ("Earlier" in tab, work.title in tab, "data-new-notices" in tab) == (True, False, True)
    assert "bo published “Later lights”" in browser.get("/notices").text
    assert "data-new-notices" not in browser.get("/").text
    assert bell(ada) == ["work"]
    unpublish(work=later, now_ms=clock.now)
    assert bell(ada) == []
    api(ada).delete(f"/api/users/{bo.id}/follow")
    assert titles(api(ada)) == []
    assert api().get("/api/plaza?following=true").status_code == 401


def test_nobody_follows_themselves_or_one_who_blocked_them(api, ada, bo):
    assert error_of(api(ada).put(f"/api/users/{ada.id}/follow")) == (422, "own_account")
    assert api(ada).put("/api/users/nobody/follow").status_code == 404
    api(ada).put(f"/api/users/{bo.id}/follow")
    api(bo).put(f"/api/users/{ada.id}/block")
    assert error_of(api(ada).put(f"/api/users/{bo.id}/follow")) == (403, "blocked")
    assert not Follow.objects.exists()


def test_publishing_to_10000_followers_takes_the_queries_of_10(api, ada, bo, bell):
    counts = []
    for author, followers in ((ada, 10), (bo, 10_000)):
        fans = User.objects.bulk_create(User(username=f"{author}{n}") for n in range(followers))
        Follow.objects.bulk_create(Follow(player=f, other=author, created_at_ms=0) for f in fans)
        client, draft = api(author), make_work(author, levels=1, published=False)
        counts.append(queries_of(lambda: client.post(f"/api/works/{draft.id}/publish")))  # noqa: B023
    assert counts[1] <= counts[0]
    assert not Notice.objects.exists()
    assert bell(fans[-1]) == ["work"]


def test_a_remix_is_announced_once_it_is_public(ada, bo, bell, clock):
    source = make_work(ada, levels=1, allow_remix=True, with_files=True)
    remix = remix_work(source=source, author=bo, now_ms=clock.now)
    process_picture(picture_id=remix.levels.get().picture_id, now_ms=clock.now)
    publish(work=remix, visibility="unlisted", now_ms=clock.now)
    assert bell(ada) == []
    publish(work=unpublish(work=remix, now_ms=clock.now), now_ms=clock.now)
    assert bell(ada) == ["remix"]
