"""The top 20 are cached, and nobody can tell."""

import pytest

from tests.support.players import PASSWORD, error_of
from tests.support.runs import Game
from tilelight.accounts.services import delete_player


@pytest.fixture
def url(work):
    return f"/api/runtime/puzzle/leaderboards/{work.levels.first().id}"


@pytest.fixture
def names(api, url):
    return lambda query="": [e["player"]["name"] for e in api().get(url + query).json()["entries"]]


def test_a_visitors_second_look_makes_no_query(game, clock, names, django_assert_num_queries):
    game.clear(clock)
    assert names() == ["ada"]
    with django_assert_num_queries(0):
        assert names() == ["ada"]
    assert names("?gridSize=4") == []


def test_a_callers_own_row_costs_one_query(
    api, client, url, game, clock, player, django_assert_num_queries
):
    game.clear(clock)
    client.force_login(player)
    for caller in (api(player), client):
        caller.get(url)
        with django_assert_num_queries(1):
            assert caller.get(url).json()["me"]["player"]["userId"] == player.id


def test_a_revoked_token_is_refused_whether_or_not_the_top_is_cached(api, url, player):
    program = api(player)
    player.tokens.all().delete()
    for _ in range(2):
        for reply in (program.get(url), program.get(url, {"period": "day"}), program.post(url)):
            assert error_of(reply) == (401, "invalid_token")
        api().get(url)


def test_a_variant_names_a_leaderboard(api, url, game, clock, names):
    game.clear(clock)
    assert (names("?variant=tiles:3"), names("?variant=tiles:4")) == (["ada"], [])
    for unknown in ["tiles:9", "tiles:3:rotation", "chess:3", "3", "tiles:03"]:
        assert api().get(url, {"variant": unknown}).status_code == 400


def test_a_cached_top_still_marks_the_callers_own_row(api, url, game, clock, player, creator):
    game.clear(clock)
    assert api(player).get(url).json()["me"]["rank"] == 1
    assert api(creator).get(url).json()["me"] is None


@pytest.mark.django_db(transaction=True)
def test_clears_merges_renames_and_deletions_show_at_once(
    api, names, work, clock, make_player, player
):
    guest = make_player(guest=True)
    assert names() == []
    Game(api(guest), work).clear(clock)
    assert names() == [guest.name]
    api(guest).post("/api/auth/token", {"username": "ada", "password": PASSWORD})
    assert names() == ["ada"]
    player.name = "Countess"
    player.save()
    assert names() == ["Countess"]
    delete_player(player=player)
    assert names() == []


@pytest.mark.django_db(transaction=True)
def test_a_withdrawn_works_leaderboard_is_gone_for_outsiders_at_once(api, url, work, creator):
    assert api().get(url).status_code == 200
    api(creator).post(f"/api/works/{work.id}/unpublish")
    assert api(creator).get(url).status_code == 200
    assert api().get(url).status_code == 404


@pytest.mark.django_db(transaction=True)
def test_a_deleted_levels_leaderboard_is_gone_at_once(api, url, work, creator):
    assert api().get(url).status_code == 200
    assert api().get(url + "x").status_code == 404
    api(creator).delete(f"/api/works/{work.id}/levels/{work.levels.first().id}")
    assert api().get(url).status_code == 404
