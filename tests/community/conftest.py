import pytest

from support.works import make_work


@pytest.fixture
def ada(make_player):
    return make_player("ada")


@pytest.fixture
def bo(make_player):
    return make_player("bo")


@pytest.fixture
def work(make_player):
    return make_work(make_player("creator"), levels=1)


@pytest.fixture
def say(api, work, clock):
    """Posts a comment, and returns its id."""

    def post(player, text="Lovely", **body):
        clock.advance(1)
        reply = api(player).post(f"/api/works/{work.id}/comments", {"text": text, **body})
        assert reply.status_code == 201, reply.text
        return reply.json()["commentId"]

    return post


@pytest.fixture
def bell(api):
    return lambda player: [row["kind"] for row in api(player).get("/api/notices").json()["results"]]
