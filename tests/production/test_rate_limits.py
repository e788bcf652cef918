import itertools
from dataclasses import replace

import pytest

from support.moves import RUNS
from support.programs import free_port
from support.works import make_work, picture_file
from tests.support.players import PASSWORD, error_of
from tilelight.web import optional_redis
from tilelight.web.ratelimit import LIMITS

CLASSROOMS = 60
_numbers = itertools.count()


def sign_up(client, work):
    body = {"username": f"pupil{next(_numbers)}", "password": PASSWORD}
    return client.post("/api/auth/register", body)


def upload(client, work):
    draft = make_work(client.player, levels=0, published=False)
    body = {"picture": picture_file()}
    return client.post(f"/api/works/{draft.id}/levels", body, format="multipart")


CALLS = {
    "sign_ins": lambda client, work: client.post(
        "/api/auth/token", {"username": work.author.username, "password": PASSWORD}
    ),
    "sign_ups": sign_up,
    "guests": lambda client, work: client.post("/api/auth/guest"),
    "uploads": upload,
    "works": lambda client, work: client.post("/api/works", {"title": "Harbour"}),
    "reports": lambda client, work: client.post(
        f"/api/works/{make_work(work.author, levels=1).id}/reports", {"reason": "spam"}
    ),
    "run_starts": lambda client, work: client.post(RUNS, {"workId": work.id}),
    "exports": lambda client, work: client.post("/account/export"),
}


@pytest.fixture
def work(make_player, clock):
    return make_work(make_player(), levels=1)


@pytest.fixture
def pupil(api, make_player):
    def at(address="192.0.2.1"):
        player = make_player()
        client = api(player)
        client.force_login(player)
        client.player, client.defaults["REMOTE_ADDR"] = player, address
        return client

    return at


@pytest.mark.parametrize("name", CALLS)
def test_each_limit_stops_one_address_until_its_window_ends(name, pupil, work, clock, monkeypatch):
    monkeypatch.setitem(LIMITS, name, replace(LIMITS[name], per_address=2))
    replies = [CALLS[name](pupil(), work) for _ in range(3)]
    assert [reply.status_code < 300 for reply in replies] == [True, True, False]
    assert replies[2].status_code == 429
    assert CALLS[name](pupil("192.0.2.2"), work).status_code < 300
    clock.advance(LIMITS[name].window_s * 1000)
    assert CALLS[name](pupil(), work).status_code < 300


@pytest.mark.parametrize("name", [name for name in CALLS if LIMITS[name].per_player])
def test_one_player_cannot_use_up_the_classrooms_share(name, pupil, work, monkeypatch):
    monkeypatch.setitem(LIMITS, name, replace(LIMITS[name], per_address=2, per_player=1))
    greedy = pupil()
    assert [CALLS[name](greedy, work).status_code == 429 for _ in range(3)] == [False, True, True]
    assert CALLS[name](pupil(), work).status_code < 300


def test_two_classrooms_behind_one_address_can_all_sign_up_and_play(api, work):
    for _ in range(CLASSROOMS):
        client = api()
        client.credentials(
            HTTP_AUTHORIZATION=f"Bearer {client.post('/api/auth/guest').json()['token']}"
        )
        names = ("sign_ups", "run_starts", "sign_ins")
        assert [CALLS[name](client, work).status_code for name in names] == [201, 201, 200]


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_a_household_is_one_address(api, clock, monkeypatch, first, second, shared):
    monkeypatch.setitem(LIMITS, "guests", replace(LIMITS["guests"], per_address=1))
    api().post("/api/auth/guest", REMOTE_ADDR=first)
    assert (api().post("/api/auth/guest", REMOTE_ADDR=second).status_code == 429) == shared


def test_limits_still_hold_while_redis_is_down(api, clock, settings, monkeypatch):
    nobody = f"redis://127.0.0.1:{free_port()}"
    settings.CACHES = {
        "default": {"BACKEND": "tilelight.web.cache.OptionalRedisCache", "LOCATION": nobody}
    }
    monkeypatch.setattr(optional_redis, "_skip_until", 0)
    monkeypatch.setitem(LIMITS, "guests", replace(LIMITS["guests"], per_address=1))
    assert api().post("/api/auth/guest").status_code == 201
    refused = api().post("/api/auth/guest")
    assert (*error_of(refused), refused["Retry-After"]) == (429, "rate_limited", "600")


def test_the_sign_in_page_stops_guessing_at_one_account(client, make_player):
    make_player("owner")
    for guess in [*map(str, range(10)), PASSWORD]:
        client.post("/accounts/login/", {"login": "owner", "password": guess})
    assert client.get("/api/me").json() == {"user": None}
