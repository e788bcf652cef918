"""Players, their API clients, and a clock that tests control."""

import itertools

import pytest
from allauth.account.models import EmailAddress
from rest_framework.test import APIClient

from tilelight import timesource
from tilelight.accounts.models import User
from tilelight.accounts.services import create_guest
from tilelight.accounts.tokens import issue_token

PASSWORD = "amber-lantern-42"


class StoppedClock:
    """Moves only when told to. Starts on Wednesday 2027-01-06 at 12:00 UTC."""

    def __init__(self):
        self.now = 1_799_236_800_000

    def advance(self, ms):
        self.now += ms


@pytest.fixture
def clock(monkeypatch):
    stopped = StoppedClock()
    monkeypatch.setattr(timesource, "source", lambda: stopped.now)
    return stopped


@pytest.fixture
def make_player(db):
    """make_player("name"), make_player(guest=True), make_player(is_superuser=True, ...)."""
    numbers = itertools.count(1)

    def make(username=None, *, guest=False, **fields):
        if guest:
            return create_guest()
        username = username or f"player{next(numbers)}"
        return User.objects.create_user(username, password=PASSWORD, **fields)

    return make


@pytest.fixture
def api(db):
    """api(player) is a JSON client with that player's token; api() is a visitor's."""

    def client_for(player=None):
        client = APIClient()
        if player:
            token = issue_token(player=player, now_ms=timesource.now_ms())
            client.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")
        return client

    return client_for


def confirm_address(player):
    EmailAddress.objects.create(user=player, email=player.email, verified=True, primary=True)


def error_of(response):
    """(status, code) of an error reply, after checking its shape."""
    error = response.json()["error"]
    assert set(error) == {"code", "message", "fields"}
    assert error["message"]
    return response.status_code, error["code"]
