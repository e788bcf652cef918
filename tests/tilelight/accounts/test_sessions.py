from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from tilelight.accounts.models import User


def signed_in(client):
    """The id of the player, by the API. The plaza, which reads sessions its own way, must agree."""
    is_on_plaza = 'href="/wallet"' in client.get("/").text
    user = client.get("/api/me").json()["user"]
    assert is_on_plaza == (user is not None)
    return user and user["userId"]


@pytest.fixture
def player(client, make_player):
    """Signed in, with a session that the process has already checked."""
    player = make_player()
    client.force_login(player)
    assert signed_in(client) == player.id
    return player


ENDINGS = {
    "expired": lambda: Session.objects.update(expire_date=timezone.now()),
    "signed out elsewhere": lambda: Session.objects.all().delete(),
    "corrupted": lambda: Session.objects.update(session_data="a:b:c"),
    "new password": lambda: User.objects.update(password="another"),
    "deactivated": lambda: User.objects.update(is_active=False),
    "deleted": lambda: User.objects.all().delete(),
}


@pytest.mark.parametrize("end", ENDINGS.values(), ids=ENDINGS)
def test_a_session_ends_at_once_when_another_process_ends_it(client, player, end):
    end()
    assert not signed_in(client)


def test_a_session_follows_its_stored_player(client, player, make_player):
    other, another_browser = make_player(), Client()
    another_browser.force_login(other)
    text = Session.objects.get(pk=another_browser.session.session_key).session_data
    Session.objects.update(session_data=text)
    assert signed_in(client) == other.id


def test_a_session_in_use_is_renewed(client, player):
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    assert signed_in(client)
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=300)


def test_a_deactivated_players_token_stops_working(api, player):
    program = api(player)
    player.is_active = False
    player.save()
    assert program.get("/api/wallet").status_code == 401
