import io
import json
import zipfile

import pytest
from django.contrib.auth.models import Permission
from PIL import Image

from puzzle_runtime.classic import large_pictures, tables
from puzzle_runtime.classic.models import LargePicture, LoggedMove, Table
from support.tables import TABLES, move_home
from support.works import make_work, picture_file
from tests.support.players import error_of
from tests.support.tables import TableGame
from tilelight.accounts.export import export_account
from tilelight.accounts.services import delete_player, merge_guest
from works.pictures.geometry import Crop
from works.services import cleanup, editing, levels, processing, publishing

RED, BLUE = (200, 30, 30), (30, 30, 200)


@pytest.fixture
def upload(creator, clock):
    """A published work with a real original, whose left half is red and right half blue."""

    def make(size, **options):
        image = Image.new("RGB", size, RED)
        image.paste(BLUE, (size[0] // 2, 0, *size))
        work = editing.create_work(author=creator, title="Photo", now_ms=clock.now)
        file = picture_file(image)
        level = levels.add_level(work=work, file=file, now_ms=clock.now, queue=False, **options)
        processing.process_picture(picture_id=level.picture_id, now_ms=clock.now)
        publishing.publish(work=work, visibility="public", reviewed=True, now_ms=clock.now)
        return work

    return make


def times(client, game, variant="classic:12"):
    url = f"/api/runtime/puzzle/leaderboards/{game.table['levelId']}"
    entries = client.get(url, {"variant": variant}).json()["entries"]
    return [(entry["player"]["name"], entry["elapsedMs"]) for entry in entries]


def test_a_table_is_its_players_alone(table, api, player, creator):
    assert [each["userId"] for each in table.table["players"]] == [player.id]
    [listed] = table.client.get(TABLES).json()["results"]
    assert (listed["tableId"], "pieces" in listed) == (table.id, False)
    outsider = TableGame(api(creator), table=table.table)
    assert outsider.client.get(TABLES).json()["results"] == []
    for reply in [
        *(outsider.client.get(table.url + path) for path in ("", "/moves", "/deal")),
        outsider.move(move_home(table.table, 0)),
        outsider.client.patch(f"{table.url}/trays", {}),
        outsider.client.delete(table.url),
    ]:
        assert error_of(reply) == (404, "table_not_found")
    assert table.client.delete(table.url).status_code == 204
    assert not Table.objects.exists()


def test_what_cannot_be_dealt(api, player, creator, upload, monkeypatch):
    small, draft = upload((240, 240)), make_work(creator, published=False)

    def deal(who=player, work=small, **body):
        return api(who).post(TABLES, {"levelId": work.levels.first().id, "pieces": 12, **body})

    too_many = deal(pieces=200)
    assert error_of(too_many) == (422, "too_many_pieces")
    assert too_many.json()["error"]["message"].endswith("is 100.")
    assert error_of(deal(work=draft)) == (404, "level_not_found")
    assert error_of(deal(creator, draft)) == (409, "work_not_published")
    assert error_of(deal(pieces=40, ranked=True)) == (422, "not_a_speed_run_count")
    for body in [{"pieces": 3}, {"pieces": 10_001}, {"cut": "round"}, {"rotation": "yes"}]:
        assert error_of(deal(**body)) == (400, "invalid")

    monkeypatch.setattr(tables, "MOST_OPEN_TABLES", 1)
    first = TableGame(api(player), small, pieces=100)
    assert error_of(deal()) == (422, "too_many_tables")
    first.solve()
    assert deal().status_code == 201


def test_the_large_picture_is_the_crop_alone_and_a_lost_job_runs_again(
    api, player, upload, clock, django_capture_on_commit_callbacks
):
    work = upload((3200, 1600), crop=Crop(0, 0, 0.48))
    game = TableGame(api(player), work)
    assert (game.table["picturePending"], game.fetch()["picturePending"]) == (True, True)
    assert game.table["pictureUrl"] == game.table["smallPictureUrl"]

    clock.advance(large_pictures.REQUEUE_AFTER_MS)
    with django_capture_on_commit_callbacks(execute=True):
        game.fetch()
    content = api().get(game.fetch()["pictureUrl"]).getvalue()
    assert LargePicture.objects.get().byte_count == len(content)
    large = Image.open(io.BytesIO(content))
    assert large.size == (1536, 1536)
    assert large.getchannel("B").getextrema()[1] < 60


def test_a_table_keeps_its_picture_through_a_replacement(api, player, upload, clock):
    work = upload((2000, 2000))
    game, level = TableGame(api(player), work), work.levels.get()
    replaced = levels.replace_picture(
        work=work, level_id=level.id, file=picture_file(), now_ms=clock.now
    )
    processing.process_picture(picture_id=replaced.next_picture_id, now_ms=clock.now)
    large_pictures.cut_large_picture(level.picture_id)
    cleanup.delete_unused_pictures(now_ms=clock.now + 10**9)

    assert LargePicture.objects.get().state == "failed"
    after = game.fetch()
    assert (after["pictureUrl"], after["picturePending"]) == (game.table["pictureUrl"], False)
    assert api().get(after["pictureUrl"]).status_code == 200
    assert game.solve().json()["status"] == "solved"


def test_a_takedown_closes_a_table_with_a_notice(table, work, player, client, clock):
    publishing.take_down(work=work, reason="", now_ms=clock.now)
    assert error_of(table.move(move_home(table.table, 0))) == (404, "table_closed")
    assert table.client.get(TABLES).json()["results"] == []
    client.force_login(player)
    assert "its table is closed" in client.get(f"/tables/{table.id}", follow=True).text


def test_only_speed_runs_are_ranked_each_on_its_own_leaderboard(api, player, work, clock, client):
    own = api(player)
    games = [TableGame(own, work, **body) for body in [{}, {"ranked": True}]]
    rotated = TableGame(own, work, ranked=True, rotation=True)
    for game in [*games, rotated]:
        clock.advance(200_000)
        game.solve()
    assert times(own, rotated) == [("ada", 400_000)]
    assert times(own, rotated, "classic:12:rotation") == [("ada", 600_000)]

    own.delete(rotated.url)
    assert error_of(own.get(rotated.url))[0] == 404
    assert "12 pieces, rotated" in client.get(f"/works/{work.id}").text
    assert "12 pieces, rotated" in client.get(f"/players/{player.id}").text
    found = own.get("/api/achievements").json()["results"]
    unlocked = {each["key"] for each in found if each["unlockedAtMs"]}
    assert unlocked == {"first_table", "first_speed_run"}


@pytest.mark.django_db(transaction=True)
def test_a_speed_run_that_is_too_fast_waits_for_a_review(
    api, player, work, clock, client, make_player
):
    game = TableGame(api(player), work, ranked=True)
    clock.advance(12 * 120 - 1)
    game.solve()
    assert (game.fetch()["held"], times(api(), game)) == (True, [])

    reviewer = make_player(is_staff=True)
    reviewer.user_permissions.set(Permission.objects.filter(codename__endswith="_heldscore"))
    client.force_login(reviewer)
    queue = "/admin/classic/heldspeedrun/"
    assert "ada" in client.get(queue).text
    client.post(queue, {"action": "approve", "_selected_action": [game.id]})
    assert times(api(), game) == [("ada", 1439)]


def test_a_change_of_one_tray_leaves_the_others(table):
    sky = {"id": "a", "name": "<b>天空", "x": 0, "y": 0, "width": 300, "height": 300}
    sea, url = {**sky, "id": "b", "name": "Sea"}, f"{table.url}/trays"
    table.client.patch(url, {"put": [sky]})
    assert table.client.patch(url, {"put": [sea]}).json()["trays"] == [sky, sea]
    assert error_of(table.client.patch(url, {"put": [{**sky, "x": 10**6}]}))[0] == 422
    many = [{**sky, "id": str(number)} for number in range(19)]
    assert error_of(table.client.patch(url, {"put": many})) == (422, "too_many_trays")
    table.client.patch(url, {"put": [{**sea, "x": 5}], "remove": ["a"]})
    assert table.fetch()["trays"] == [{**sea, "x": 5}]


def test_continue_and_my_puzzles_list_open_tables_with_progress(table, player, work, client):
    table.move(*(move_home(table.table, piece) for piece in range(4)))
    client.force_login(player)
    for path in ["/", "/tables", f"/works/{work.id}/classic"]:
        page = client.get(path).text
        assert (f"/tables/{table.id}" in page, "12 pieces · 27% done" in page) == (True, True)
    table.solve()
    assert table.id not in client.get("/").text
    table.client.delete(table.url)
    assert "1 of 2 cleared" in client.get(f"/works/{work.id}").text


@pytest.mark.django_db(transaction=True)
def test_tables_follow_a_guest_into_an_account_an_export_and_a_deletion(
    api, player, make_player, work, clock
):
    guest = make_player(guest=True)
    playing, ranked = (TableGame(api(guest), work, ranked=ranked) for ranked in (False, True))
    clock.advance(50_000)
    playing.move(move_home(playing.table, 3))
    ranked.solve()
    merge_guest(guest=guest, account=player)

    playing.client = api(player)
    assert playing.move(move_home(playing.table, 4)).json()["seq"] == 2
    assert times(api(), ranked) == [("ada", 50_000)]
    with export_account(player) as file, zipfile.ZipFile(file) as archive:
        exported = json.loads(archive.read(f"tables/{playing.id}.json"))
    assert exported["dealt"] == playing.table["pieces"]
    assert [move["piece"] for move in exported["moves"]] == [3, 4]

    delete_player(player=player)
    assert (Table.objects.count(), LoggedMove.objects.count(), times(api(), ranked)) == (0, 0, [])
