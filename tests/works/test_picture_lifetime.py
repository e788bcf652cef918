"""Who can fetch a picture, and when it goes."""

import json
import os
import time
from zipfile import ZipFile

import pytest
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from support.works import as_moderator, make_work
from tilelight.accounts import services as accounts
from tilelight.accounts.export import export_account
from tilelight.ops.storage import ownership
from works import files
from works.models import Original, Picture, Work
from works.services import cleanup, publishing
from works.services.storing import storage_used


@pytest.fixture
def work(creator):
    made = make_work(creator.player, with_files=True)
    creator.path = f"/api/works/{made.id}"
    return made


@pytest.fixture
def played(work, api, make_player):
    """The first level's picture, which another player's attempt points at."""
    reply = api(make_player()).post("/api/runtime/puzzle/runs", {"workId": work.id})
    assert reply.status_code == 201
    return work.levels.first().picture


def test_a_published_picture_is_cached_for_good_and_costs_one_query(
    work, api, django_assert_num_queries
):
    url = work.levels.first().picture.sheet_url(5)
    with django_assert_num_queries(1):
        reply = api().get(url)
    assert (reply.status_code, reply["Content-Type"]) == (200, "image/jpeg")
    assert reply["Cache-Control"].startswith("public")
    assert "immutable" in reply["Cache-Control"]
    assert "Cookie" not in reply.get("Vary", "")
    assert api().get(url, HTTP_IF_NONE_MATCH=reply["ETag"]).status_code == 304


def test_a_drafts_pictures_are_for_its_author_and_moderators(
    creator, work, api, make_player, client
):
    publishing.unpublish(work=work, now_ms=0)
    client.force_login(creator.player)
    for allowed in (client, creator.client, api(as_moderator(make_player()))):
        assert allowed.get(work.cover_url)["Cache-Control"].startswith("private")
    for outsider in (api(), api(make_player()), api(make_player(is_staff=True))):
        assert outsider.get(work.cover_url).status_code == 404


def test_what_the_crop_left_out_stays_private_and_the_original_has_no_address(creator, api):
    level = creator.add()
    creator.publish()
    overview = level["source"]["overviewUrl"]
    assert creator.client.get(overview).status_code == 200
    assert api().get(overview).status_code == 404
    name = files.original_name(Original.objects.get().id)
    for url in (overview.replace("overview", "original"), f"/media/{name}", f"/{name}"):
        assert creator.client.get(url).status_code == 404


def test_a_removed_works_pictures_are_for_moderators(creator, work, played, api, make_player):
    publishing.take_down(work=work, reason="Spam", now_ms=0)
    viewers = (api(), creator.client, api(as_moderator(make_player())))
    assert [each.get(played.picture_url).status_code for each in viewers] == [404, 404, 200]
    publishing.restore(work=work, now_ms=0)
    assert api().get(played.picture_url).status_code == 200

    publishing.take_down(work=work, reason="Spam", now_ms=0)
    creator.client.delete(creator.path)
    assert api().get(played.picture_url).status_code == 404


def test_only_a_picture_that_was_played_outlives_its_work(creator, work, played, api, clock, media):
    unplayed = work.levels.last().picture
    creator.client.delete(creator.path)
    assert api().get(unplayed.picture_url).status_code == 404
    assert cleanup.delete_unused_pictures(now_ms=clock.now) == 0
    assert cleanup.delete_unused_pictures(now_ms=clock.now + cleanup.GRACE_MS) == 1
    assert {files.id_in(name) for name in media()} == {played.id}
    assert api().get(played.sheet_url(3)).status_code == 200


def test_the_large_part_is_served_once_it_exists_and_goes_with_its_picture(
    creator, work, api, clock, media
):
    picture = work.levels.first().picture
    url = picture.cover_url.replace("cover", files.LARGE)
    missing = api().get(url)
    assert (missing.status_code, missing["Cache-Control"]) == (404, "no-store")
    files.write(files.part_name(picture.id, picture.tries, files.LARGE), ContentFile(b"x"))
    assert cleanup.delete_orphaned_files(now_ms=time.time() * 1000 + 2 * cleanup.GRACE_MS) == 0
    assert api().get(url).status_code == 200
    creator.client.delete(creator.path)
    cleanup.delete_unused_pictures(now_ms=clock.now + cleanup.GRACE_MS)
    assert media() == [ownership.MARK]


def test_old_files_without_a_row_are_swept_and_no_others(creator, media, clock, settings):
    creator.add()
    kept = media()
    crashed_try = files.part_name(Picture.objects.get().id, 0, "cover")
    for name in (crashed_try, files.original_name("lost"), files.original_name("arriving")):
        files.write(name, ContentFile(b"x"))
    for path in settings.MEDIA_ROOT.rglob("*"):
        age_s = 0 if path.name == "arriving" else 7200
        os.utime(path, (clock.now / 1000 - age_s,) * 2)
    assert cleanup.delete_orphaned_files(now_ms=clock.now) == 2
    assert media() == sorted([*kept, "arriving", ownership.MARK])


def test_a_site_on_the_wrong_database_sweeps_nothing(db, media, caplog):
    later_ms = time.time() * 1000 + 2 * cleanup.GRACE_MS
    assert cleanup.delete_orphaned_files(now_ms=later_ms) == 0
    files.write(files.original_name("theirs"), ContentFile(b"x"))
    MigrationRecorder.Migration.objects.update(applied=timezone.now())

    assert cleanup.delete_orphaned_files(now_ms=later_ms) == 0
    assert "theirs" in media()
    assert "belong to another database" in caplog.text

    default_storage.delete(ownership.MARK)
    assert cleanup.delete_orphaned_files(now_ms=later_ms) == 1


def test_an_export_holds_the_players_works_and_boards(creator, work, make_player):
    make_work(make_player(), title="Not theirs")
    with export_account(creator.player) as file, ZipFile(file) as archive:
        titles = {each["title"] for each in json.loads(archive.read("works.json"))}
        assert titles == {"Harbour", "Harbour lights"}
        assert archive.read(f"works/{work.id}/02.jpg").startswith(b"\xff\xd8")


def test_deleting_an_account_erases_every_image_even_a_played_one(creator, played, api, media):
    creator.add()
    accounts.delete_player(player=creator.player)
    creator.finish_jobs()
    assert (media(), Work.objects.count()) == ([], 0)
    assert api().get(played.picture_url).status_code == 404


def test_a_guests_drafts_follow_them_into_their_account(make_player, api):
    guest, account = make_player(guest=True), make_player()
    work = make_work(guest, published=False, with_files=True)
    Picture.objects.update(byte_count=10)
    accounts.merge_guest(guest=guest, account=account)
    assert Work.objects.get().author == account
    assert storage_used(account.id) == 20
    assert api(account).get(work.cover_url).status_code == 200


def test_a_moderator_can_block_a_picture_that_outlived_its_work(
    creator, work, played, api, make_player, client
):
    def act(action, player):
        client.force_login(player)
        client.post("/admin/works/picture/", {"action": action, "_selected_action": played.id})
        return api().get(played.picture_url).status_code

    moderator = as_moderator(make_player())
    assert act("block", moderator) == 200
    creator.client.delete(creator.path)
    assert act("block", make_player(is_staff=True)) == 200
    assert act("block", moderator) == 404
    assert act("unblock", moderator) == 200
