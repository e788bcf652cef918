"""What one client can ask of the real server: sizes, slowness, and what pages may run."""

import socket
from contextlib import ExitStack
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from django.core.files.base import ContentFile
from websockets.exceptions import ConnectionClosed

from puzzle_runtime.tiles.models import Run
from puzzle_runtime.tiles.sockets import RunConsumer
from support.works import make_work
from tests.production.visitors import Visitor, next_run
from tests.support.players import error_of
from tilelight.accounts.models import ApiToken
from tilelight.web.ratelimit import LIMITS
from tilelight.web.server import http
from tilelight.web.sockets import consumer
from works import files

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def player(site):
    return Visitor(site.url).as_guest()


@pytest.fixture
def work(site, make_player):
    return make_work(make_player(), levels=1)


def begin(site, request):
    """A client that sends this much of a request, and reads as little as it can."""
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    client.settimeout(120)
    client.connect(("127.0.0.1", urlsplit(site.url).port))
    client.sendall(request.replace("\n", "\r\n").encode())
    return client


def upload_head(length):
    return (
        "POST /api/works/any/levels HTTP/1.1\nHost: localhost\n"
        f"Content-Type: multipart/form-data; boundary=x\nContent-Length: {length}\n\n"
    )


def test_a_body_over_the_limit_is_refused_whether_or_not_it_says_its_length(player, site):
    body = b'{"title": "Harbour"}'.ljust(2**20)
    assert player.send("POST", "/api/works", content=body, headers=JSON).status_code == 201
    for content in (body + b" ", iter([body, b" "])):
        response = player.send("POST", "/api/works", content=content, headers=JSON)
        assert error_of(response) == (413, "too_large")
    with begin(site, upload_head(10**10)) as client:
        assert client.recv(12) == b"HTTP/1.1 413"


def test_slow_uploads_and_slow_downloads_starve_nobody(player, work, site, settings):
    picture = work.levels.get().picture
    name = files.part_name(picture.id, picture.tries, "picture")
    files.write(name, ContentFile(bytes(8 * 2**20)))  # More than the kernel's buffers take.
    download = f"GET {picture.picture_url} HTTP/1.1\nHost: localhost\n\n"
    with ExitStack() as slow:
        for _ in range(settings.HTTP_THREADS + 2):
            slow.enter_context(begin(site, upload_head(10**6) + "--x"))
            assert slow.enter_context(begin(site, download)).recv(12) == b"HTTP/1.1 200"
        assert player.clear(player.start({"workId": work.id}))["currentLevel"]["elapsedMs"] >= 0
    files.delete([name])


def test_an_upload_that_stops_arriving_is_given_up(site, monkeypatch):
    monkeypatch.setattr(http, "IDLE_TIMEOUT_S", 0.05)
    with begin(site, upload_head(10**6) + "--x") as client:
        assert client.recv(12) == b"HTTP/1.1 400"


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["x" * (RunConsumer.limits.message_bytes + 1)], 1009),
        (["x"] * (2 * RunConsumer.limits.burst + 1), 1008),
    ],
    ids=["large", "many"],
)
def test_a_socket_drops_small_talk_and_closes_on_more(player, work, messages, code):
    run = player.start({"workId": work.id})

    def say_it_all(connection):
        for message in messages:
            connection.send(message)
        next_run(connection)

    with player.watch(run) as connection:
        next_run(connection)
        connection.send("not JSON")
        player.act(run, "pause", paused=True)
        assert next_run(connection)["currentLevel"]["pauseStartedAtMs"]
        with pytest.raises(ConnectionClosed) as closed:
            say_it_all(connection)
    assert closed.value.rcvd.code == code


@pytest.mark.parametrize(("rows", "code"), [(ApiToken, 4401), (Run, 4404)])
def test_a_socket_ends_with_its_token_or_its_run(player, work, monkeypatch, rows, code):
    monkeypatch.setattr(consumer, "RECHECK_MS", 50)
    with player.watch(player.start({"workId": work.id})) as connection:
        next_run(connection)
        rows.objects.all().delete()
        with pytest.raises(ConnectionClosed) as closed:
            next_run(connection)
    assert closed.value.rcvd.code == code


def test_without_a_trusted_proxy_a_forwarded_address_is_not_believed(site, clock, monkeypatch):
    monkeypatch.setitem(LIMITS, "guests", replace(LIMITS["guests"], per_address=1))
    replies = [
        Visitor(site.url).send("POST", "/api/auth/guest", headers={"X-Forwarded-For": address})
        for address in ("192.0.2.1", "192.0.2.2")
    ]
    assert [reply.status_code for reply in replies] == [201, 429]


def test_every_kind_of_page_has_the_strict_policy(client, make_player):
    player = make_player(is_staff=True, is_superuser=True)
    work = make_work(player, levels=1)
    # Twice as a visitor, since the second may come from a cache.
    responses = [client.get("/"), client.get("/")]
    client.force_login(player)
    pages = ["/", f"/works/{work.id}", "/studio", "/account", "/admin/", "/api/docs", "/nowhere"]
    for response in [*responses, *map(client.get, pages)]:
        policy = response["Content-Security-Policy"]
        assert "unsafe" not in policy
        assert "*" not in policy
        for rule in ("default-src 'self'", "object-src 'none'", "frame-ancestors 'none'"):
            assert rule in policy
        assert response["X-Content-Type-Options"] == "nosniff"
