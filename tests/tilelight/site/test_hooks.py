"""A mode adds itself through its `hooks.py` alone. Its socket is in ../web/test_sockets.py."""

import json
from zipfile import ZipFile

import pytest

from tests.support.players import PASSWORD
from tilelight import timesource
from tilelight.accounts.export import export_account
from tilelight.accounts.models import User
from tilelight.accounts.services import delete_player
from tilelight.accounts.stale_guests import delete_stale_guests
from tilelight.shell.saves import replace_saves
from tilelight.site import hooks


@pytest.fixture
def guest(naps, client, make_player):
    player = make_player(guest=True)
    naps.naps[player.id] = 3
    client.force_login(player)
    return player


def test_a_mode_adds_a_route(client, guest):
    assert client.get("/api/naps").json() == {"naps": 3}


def test_a_mode_fills_a_slot(client, guest):
    assert "The naps mode is installed." in client.get("/wallet").text


def test_a_mode_lists_an_unfinished_game(guest):
    games = [game for games_of in hooks.unfinished for game in games_of(guest, 0)]
    assert [(game.url, game.detail) for game in games] == [("/modes/naps", "3 naps")]


def test_a_modes_data_follows_a_guest_into_an_account_its_export_and_its_deletion(
    naps, client, guest, make_player
):
    ada = make_player("ada")
    client.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    assert naps.naps == {ada.id: 3}
    with export_account(ada) as file:
        assert json.loads(ZipFile(file).read("naps.json")) == {"naps": 3}
    delete_player(player=ada)
    assert naps.naps == {}


def test_a_mode_says_which_rows_do_not_keep_a_stale_guest(guest, make_player):
    other = make_player(guest=True)
    for player, name in [(guest, "mode:naps"), (other, "mode:03-hex-walls")]:
        replace_saves(player=player, name=name, revision=None, saves=[{"version": 1, "data": 1}])
    delete_stale_guests(now_ms=timesource.now_ms() + 100 * timesource.DAY_MS)
    assert list(User.objects.all()) == [other]
