import pytest

from community.models import Comment
from support.works import as_moderator
from tests.support.players import error_of
from tests.support.plaza import browser_of
from tests.support.queries import queries_of

ADMIN = "/admin/community/comment/"


@pytest.fixture
def path(work):
    return f"/api/works/{work.id}/comments"


@pytest.fixture
def read(api, path):
    return lambda player=None: [row["text"] for row in api(player).get(path).json()["results"]]


@pytest.fixture
def moderator(make_player):
    return browser_of(as_moderator(make_player()))


def test_threads_have_one_level_and_tell_those_addressed(say, read, bell, ada, bo, work):
    first = say(ada, "one")
    reply = say(bo, "two", replyTo=first)
    say(ada, "three", replyTo=reply)
    say(bo, "newer")
    assert read() == ["newer", "one", "two", "three"]
    assert Comment.objects.get(text="three").parent_id == first
    assert (bell(ada), bell(bo), bell(work.author)) == (["reply"], ["reply"], ["comment"] * 4)


def test_only_accounts_write_and_only_text_of_a_stated_length(api, path, ada, make_player):
    assert api().post(path, {"text": "Hi"}).status_code == 401
    guest = api(make_player(guest=True))
    assert error_of(guest.post(path, {"text": "Hi"})) == (403, "account_required")
    for text in (" ", "x" * 2001, "a\0b", 5):
        assert error_of(api(ada).post(path, {"text": text})) == (400, "invalid")


def test_commenting_is_rate_limited(api, path, ada, settings, clock):
    settings.RATE_LIMITS = True
    client = api(ada)
    statuses = [client.post(path, {"text": "Hi"}).status_code for _ in range(21)]
    assert statuses == [201] * 20 + [429]


def test_the_author_edits_and_deletes_and_replies_stay(api, say, read, ada, bo):
    first = say(ada)
    reply = say(bo, "reply", replyTo=first)
    url = f"/api/comments/{first}"
    assert api(bo).patch(url, {"text": "x"}).status_code == 404
    assert api(bo).delete(url).status_code == 404
    assert api(ada).patch(url, {"text": "edited"}).json()["editedAtMs"]
    assert read() == ["edited", "reply"]
    api(ada).delete(url)
    assert read() == ["reply"]
    api(bo).delete(f"/api/comments/{reply}")
    assert not Comment.objects.exists()


def test_the_creator_hides_a_comment_or_switches_them_off(api, say, read, path, ada, bo, work):
    hidden = f"/api/comments/{say(ada)}/hidden"
    assert api(bo).put(hidden).status_code == api(bo).put(f"{path}/off").status_code == 404
    api(work.author).put(hidden)
    assert (read(), read(bo), read(ada), read(work.author)) == ([], [], ["Lovely"], ["Lovely"])
    api(work.author).delete(hidden)
    api(work.author).put(f"{path}/off")
    assert read() == []
    assert error_of(api(bo).post(path, {"text": "Hi"})) == (403, "comments_off")
    api(work.author).delete(f"{path}/off")
    assert read() == ["Lovely"]


def test_a_report_reaches_the_queue_and_a_moderator_removes_the_comment(
    api, say, read, ada, bo, work, moderator
):
    comment = say(ada, "Buy pills")
    api(bo).post(f"/api/comments/{comment}/reports", {"reason": "spam"})
    api(ada).patch(f"/api/comments/{comment}", {"text": "Nice"})
    assert "moderator: <b>1</b>" in moderator.get("/admin/moderation/queuedwork/").text
    assert "Buy pills" in moderator.get(ADMIN, {"waiting": "yes"}).text
    moderator.post(ADMIN, {"action": "remove", "_selected_action": comment})
    assert "moderator: <b>0</b>" in moderator.get("/admin/moderation/queuedwork/").text
    assert api(work.author).delete(f"/api/comments/{comment}/hidden").status_code == 404
    assert read() == []


def test_under_review_a_comment_and_each_edit_wait(
    api, say, read, bell, ada, work, settings, moderator, clock
):
    settings.COMMENTS = "review"
    comment = say(ada)
    assert (read(), read(ada), bell(work.author)) == ([], ["Lovely"], [])
    allow = {"action": "allow", "_selected_action": comment, "seen_version": clock.now}
    moderator.post(ADMIN, allow)
    assert (read(), bell(work.author)) == (["Lovely"], ["comment"])
    clock.advance(1)
    api(ada).patch(f"/api/comments/{comment}", {"text": "Not seen"})
    moderator.post(ADMIN, allow)
    assert read() == []


def test_a_site_without_comments_refuses_and_hides_them(api, say, path, ada, work, settings):
    say(ada)
    settings.COMMENTS = "off"
    assert error_of(api(ada).post(path, {"text": "Hi"})) == (403, "comments_off")
    assert error_of(api().get(path)) == (403, "comments_off")
    assert 'id="comments"' not in browser_of(ada).get(f"/works/{work.id}").text


def test_a_block_hides_comments_and_stops_replies(api, say, read, bell, path, ada, bo, work):
    first = say(ada, "mine")
    say(bo, "rude", replyTo=first)
    api(ada).put(f"/api/users/{bo.id}/block")
    assert (read(ada), read(), bell(ada)) == (["mine"], ["mine", "rude"], [])
    assert error_of(api(bo).post(path, {"text": "Hi", "replyTo": first})) == (403, "blocked")
    api(work.author).put(f"/api/users/{bo.id}/block")
    assert error_of(api(bo).post(path, {"text": "Hi"})) == (403, "blocked")


def test_markup_stays_text(say, ada, work, moderator):
    say(ada, '"><img src=x>')
    pages = [
        browser_of(ada).get(f"/works/{work.id}"),
        browser_of(work.author).get("/notices"),
        moderator.get(ADMIN),
    ]
    for page in pages:
        assert "&lt;img src=x&gt;" in page.text
        assert "<img src=x>" not in page.text


def test_lists_take_a_fixed_number_of_queries(api, say, path, work, ada, make_player):
    browser, client = browser_of(work.author), api(work.author)
    calls = [
        lambda: browser.get(f"/works/{work.id}"),
        lambda: client.get("/api/notices"),
        lambda: client.get(path),
    ]
    say(ada, replyTo=say(ada))
    browser.get(f"/works/{work.id}")
    few = list(map(queries_of, calls))
    for _ in range(21):
        say(make_player(), replyTo=say(make_player()))
    assert list(map(queries_of, calls)) == few
    assert len(client.get(client.get(path).json()["next"]).json()["results"]) == 4
