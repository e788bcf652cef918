import json
from zipfile import ZipFile

import pytest

from tests.support.players import error_of
from tests.support.races import race
from tilelight.accounts.export import export_account
from tilelight.accounts.services import merge_guest
from tilelight.shell.models import Bucket
from tilelight.shell.saves import MAX_BUCKET_BYTES, replace_saves

BUCKET = "mode:01-number-stroke"
PATH = f"/api/saves/{BUCKET}"
OTHER_PATH = "/api/saves/mode:03-hex-walls"


def put(client, data, *, revision=None, version=1, path=PATH):
    return client.put(path, {"revision": revision, "saves": [{"version": version, "data": data}]})


def held(client, path=PATH):
    return [save["data"] for save in client.get(path).json()["saves"]]


@pytest.fixture
def owner(api, make_player):
    return api(make_player())


def test_a_save_comes_back_to_its_owner_alone(api, make_player, owner):
    data = {"z": "拼图\0", "a": [1.5, None]}
    assert put(owner, data).status_code == 200
    assert json.dumps(held(owner)) == json.dumps([data])
    assert held(owner, OTHER_PATH) == []
    assert held(api(make_player())) == []
    assert error_of(api().get(PATH))[0] == 401


def test_a_device_cannot_replace_a_save_that_it_has_not_seen(owner):
    first = put(owner, "phone").json()["revision"]
    assert error_of(put(owner, "laptop")) == (409, "stale_revision")
    assert put(owner, "both", revision=first).status_code == 200
    assert error_of(put(owner, "late", revision=first)) == (409, "stale_revision")
    assert held(owner) == ["both"]


@pytest.mark.race
def test_of_devices_that_save_at_once_exactly_one_wins(make_player):
    player = make_player()

    def device(number):
        saves = [{"version": 1, "data": number}]
        return lambda: replace_saves(player=player, name=BUCKET, revision=None, saves=saves)

    outcomes = race(device(number) for number in range(6))
    assert sum(isinstance(outcome, Bucket) for outcome in outcomes) == 1


def test_an_older_version_cannot_replace_a_newer_save(owner):
    revision = put(owner, "new", version=3).json()["revision"]
    assert error_of(put(owner, "old", revision=revision, version=2)) == (409, "newer_save")
    assert held(owner) == ["new"]


def test_a_bucket_takes_64_kib_and_not_a_byte_more(owner):
    room = MAX_BUCKET_BYTES - len('[{"version":1,"data":""}]')
    full = "拼" * (room // 3) + "x" * (room % 3)
    revision = put(owner, full).json()["revision"]
    assert error_of(put(owner, full + "x", revision=revision)) == (413, "save_too_large")
    assert held(owner) == [full]


@pytest.mark.parametrize(
    "saves",
    [
        "[]",
        "{}",
        "[1]",
        '[{"version": 1}]',
        '[{"version": 0, "data": 1}]',
        '[{"version": "1", "data": 1}]',
        '[{"version": 1, "data": null}]',
        '[{"version": 1, "data": 1e999}]',
        '[{"version": 1, "data": "\\ud800"}]',
        pytest.param('[{"version": 1, "data": ' + "[" * 40 + "]" * 40 + "}]", id="deep"),
        pytest.param('[{"version": 1, "data": ' + "[" * 900 + "]" * 900 + "}]", id="deeper"),
    ],
)
def test_a_malformed_save_changes_nothing(owner, saves):
    revision = put(owner, "good").json()["revision"]
    body = f'{{"revision": "{revision}", "saves": {saves}}}'
    assert error_of(owner.put(PATH, body, content_type="application/json"))[0] == 400
    assert held(owner) == ["good"]


def test_only_registered_modes_have_buckets(owner):
    assert error_of(put(owner, 1, path="/api/saves/mode:chess")) == (404, "not_found")


def test_signing_in_keeps_both_the_guests_saves_and_the_accounts(api, make_player):
    guest, account = make_player(guest=True), make_player()
    put(api(guest), "as guest")
    put(api(guest), "only as guest", path=OTHER_PATH)
    revision = put(api(account), "as account").json()["revision"]

    merge_guest(guest=guest, account=account)

    assert held(api(account)) == ["as account", "as guest"]
    assert held(api(account), OTHER_PATH) == ["only as guest"]
    assert error_of(put(api(account), "unaware", revision=revision)) == (409, "stale_revision")


def test_the_export_holds_the_players_saves(api, make_player):
    player = make_player()
    put(api(player), {"best": 7})
    with export_account(player) as file:
        exported = json.loads(ZipFile(file).read("saves.json"))
    assert exported == {BUCKET: [{"version": 1, "data": {"best": 7}}]}
