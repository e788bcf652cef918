import json
from zipfile import ZipFile

import pytest
from django.contrib.auth.models import Group
from django.test import Client

from support.works import as_moderator, make_work
from tests.support.players import error_of
from tests.support.plaza import browser_of
from tilelight.accounts.export import export_account
from tilelight.accounts.services import delete_player, merge_guest
from tilelight.wallet.managers import GROUP_NAME, sync_group
from works.moderation.models import Decision, Report

QUEUE = "/admin/moderation/queuedwork/"
LISTS = [QUEUE, "/admin/works/work/", "/admin/moderation/report/", "/admin/moderation/decision/"]


@pytest.fixture
def moderator(make_player):
    return browser_of(as_moderator(make_player("moderator")))


@pytest.fixture
def work(make_player, clock):
    return make_work(make_player("maker"))


@pytest.fixture
def report(api, make_player):
    def send(work, player=None, **body):
        client = api(player or make_player())
        return client.post(f"/api/works/{work.id}/reports", {"reason": "spam", **body})

    return send


def decide(moderator, work, verdict, **fields):
    url = f"{QUEUE}{work.id}/change/"
    reply = moderator.post(url, {"verdict": verdict, **fields}, follow=True)
    work.refresh_from_db()
    return reply.text


def queue_of(moderator):
    return [work.id for work in moderator.get(QUEUE).context["cl"].result_list]


def listed(api):
    return [card["workId"] for card in api().get("/api/plaza").json()["results"]]


def test_reporting_again_rewrites_the_open_report(work, report, make_player):
    guest = make_player(guest=True)
    assert report(work, guest, note="first").status_code == 201
    assert report(work, guest, reason="copyright", note="mine").status_code == 201
    assert list(Report.objects.values_list("reason", "note")) == [("copyright", "mine")]


def test_a_refused_report_leaves_nothing(work, report, api):
    draft = make_work(work.author, published=False)
    assert error_of(api().post(f"/api/works/{work.id}/reports", {"reason": "spam"}))[0] == 401
    assert error_of(report(work, work.author)) == (422, "own_work")
    assert error_of(report(draft)) == (404, "work_not_found")
    for body in [{"reason": "boring"}, {"reason": {}}, {"note": 5}, {"note": "x" * 1001}]:
        assert error_of(report(work, **body))[0] == 400
    assert not Report.objects.exists()


def test_reports_are_rate_limited(work, report, make_player):
    player = make_player()
    assert [report(work, player).status_code for _ in range(21)][-2:] == [201, 429]


def test_the_queue_shows_pictures_with_the_most_reported_work_first(work, report, moderator):
    worse, _unreported = make_work(work.author), make_work(work.author)
    for reported in [work, worse, worse]:
        report(reported)
    assert queue_of(moderator) == [worse.id, work.id]
    page = moderator.get(QUEUE).text
    assert all(level.picture.cover_url in page for level in work.levels.all())


def test_the_queue_takes_the_same_queries_however_long(
    work, report, moderator, django_assert_max_num_queries
):
    for _ in range(8):
        report(make_work(work.author))
    with django_assert_max_num_queries(10):
        assert len(queue_of(moderator)) == 8


def test_a_takedown_hides_everything_tells_the_creator_and_can_be_undone(
    make_player, report, moderator, api
):
    work = make_work(make_player(), levels=1, with_files=True)
    report(work)
    assert listed(api) == [work.id]

    decide(moderator, work, "take_down", reason="Not your photo")
    assert listed(api) == queue_of(moderator) == []
    assert Client().get(f"/works/{work.id}").url == "/"
    assert Client().get(work.cover_url).status_code == 404
    assert moderator.get(work.cover_url).status_code == 200
    assert "Not your photo" in browser_of(work.author).get(f"/works/{work.id}").text
    assert api(work.author).post(f"/api/works/{work.id}/publish", {}).status_code == 409

    decide(moderator, work, "restore")
    assert listed(api) == [work.id]
    assert Client().get(work.cover_url).status_code == 200
    assert set(Decision.objects.values_list("verdict", "moderator__username")) == {
        ("take_down", "moderator"),
        ("restore", "moderator"),
    }


def test_a_takedown_needs_a_reason(work, moderator):
    assert "Give a reason" in decide(moderator, work, "take_down", reason="  ")
    assert (work.status, Decision.objects.count()) == ("published", 0)


def test_dismissing_keeps_the_work_and_lets_it_be_reported_again(
    work, report, moderator, make_player
):
    player = make_player()
    report(work, player)
    decide(moderator, work, "dismiss")
    assert (work.status, queue_of(moderator)) == ("published", [])
    report(work, player)
    assert queue_of(moderator) == [work.id]


def test_with_review_on_a_work_waits_for_approval_of_what_was_seen(
    settings, make_player, moderator, api, clock
):
    settings.REVIEW_BEFORE_PUBLISH = True
    work = make_work(make_player(), published=False)
    creator, url = api(work.author), f"/api/works/{work.id}"
    assert creator.post(f"{url}/publish", {}).json()["status"] == "pending"
    assert (listed(api), queue_of(moderator)) == ([], [work.id])

    decide(moderator, work, "send_back", reason="Too blurred")
    assert creator.get(url).json()["moderationNote"] == "Too blurred"

    creator.post(f"{url}/publish", {})
    seen = clock.now
    clock.advance(1000)
    creator.patch(url, {"title": "Swapped after the moderator looked"})
    assert "Look at it again" in decide(moderator, work, "approve", seen_version=seen)
    assert listed(api) == []
    decide(moderator, work, "approve", seen_version=clock.now)
    assert (listed(api), queue_of(moderator)) == ([work.id], [])


def test_several_works_can_be_taken_down_at_once(work, report, moderator, api):
    works = [work, make_work(work.author)]
    for each in works:
        report(each)
    chosen = [each.id for each in works]
    moderator.post(QUEUE, {"action": "take_down", "_selected_action": chosen, "reason": "Spam"})
    assert listed(api) == []
    assert [decision.reason for decision in Decision.objects.all()] == ["Spam", "Spam"]


def test_only_moderators_see_or_decide(work, report, moderator, make_player):
    report(work)
    review = f"/admin/works/work/{work.id}/change/"
    outsiders = [Client(), browser_of(work.author), browser_of(make_player(is_staff=True))]
    for url in [*LISTS, review]:
        assert moderator.get(url).status_code == 200
        for outsider in outsiders:
            assert outsider.get(url).status_code in (302, 403)
    for outsider in outsiders:
        outsider.post(review, {"verdict": "take_down", "reason": "No"})
        outsider.post(QUEUE, {"action": "take_down", "_selected_action": work.id, "reason": "No"})
    assert not Decision.objects.exists()


def test_a_report_follows_a_guest_and_outlives_their_account(work, report, make_player):
    guest, account = make_player(guest=True), make_player()
    for player, reported in [(guest, work), (account, work), (guest, make_work(work.author))]:
        report(reported, player, note="I am in this picture")
    merge_guest(guest=guest, account=account)
    assert Report.objects.filter(reporter=account).count() == Report.objects.count() == 2
    delete_player(player=account)
    assert list(Report.objects.values_list("reporter", "note")) == [(None, "")] * 2


def test_an_export_holds_the_players_own_likes_reports_and_verdicts(
    work, report, moderator, make_player, api
):
    def exported(player, name):
        with ZipFile(export_account(player)) as archive:
            return json.loads(archive.read(name))

    fan = make_player()
    api(fan).put(f"/api/works/{work.id}/like")
    report(work, fan, note="An advert")
    decide(moderator, work, "dismiss", reason="Between moderators")
    decide(moderator, work, "take_down", reason="Spam after all")
    assert [like["workId"] for like in exported(fan, "likes.json")] == [work.id]
    assert [sent["note"] for sent in exported(fan, "reports.json")] == ["An advert"]
    assert [told["reason"] for told in exported(work.author, "moderation.json")] == [
        "Spam after all"
    ]
    assert exported(work.author, "reports.json") == exported(fan, "moderation.json") == []


def test_a_wallet_manager_is_no_moderator(work, moderator, make_player, api, settings):
    settings.REVIEW_BEFORE_PUBLISH = True
    sync_group(using="default")
    manager = make_player(is_staff=True)
    manager.groups.add(Group.objects.get(name=GROUP_NAME))
    decide(moderator, work, "take_down", reason="Spam")
    assert browser_of(manager).get(f"/works/{work.id}").url == "/"
    assert error_of(api(manager).get(f"/api/works/{work.id}"))[0] == 404
    for author, status in [(manager, "pending"), (as_moderator(make_player()), "published")]:
        own = make_work(author, published=False)
        assert api(author).post(f"/api/works/{own.id}/publish", {}).json()["status"] == status


def test_approving_from_the_list_skips_a_work_that_changed_since_it_was_drawn(
    settings, make_player, moderator, api, clock
):
    settings.REVIEW_BEFORE_PUBLISH = True
    kept, swapped = works = [make_work(make_player(), published=False) for _ in range(2)]
    for work in works:
        api(work.author).post(f"/api/works/{work.id}/publish", {})
    clock.advance(1000)
    seen = clock.now
    assert f'name="seen_version" value="{seen}"' in moderator.get(QUEUE).text
    clock.advance(1000)
    api(swapped.author).patch(f"/api/works/{swapped.id}", {"title": "Never looked at"})
    chosen = [work.id for work in works]
    moderator.post(QUEUE, {"action": "approve", "_selected_action": chosen, "seen_version": seen})
    assert (listed(api), queue_of(moderator)) == ([kept.id], [swapped.id])


def test_a_moderators_admin_holds_only_what_is_moderated(moderator):
    apps = moderator.get("/admin/").context["app_list"]
    assert {app["app_label"] for app in apps} == {"works", "moderation", "community"}
