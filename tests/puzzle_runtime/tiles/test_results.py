import pytest
from django.contrib.auth.models import Group

from puzzle_runtime.leaderboards.models import Score
from puzzle_runtime.leaderboards.tasks import drop_past_weeks
from puzzle_runtime.tiles.models import Attempt
from support.works import make_work
from tests.support.daily import paid
from tests.support.players import PASSWORD, error_of
from tests.support.runs import Game
from tilelight.accounts.services import delete_player
from tilelight.timesource import DAY_MS
from tilelight.wallet.services import balance_of

HELD = "/admin/puzzle_runtime/heldscore/"


def rewards(player):
    """What clears have paid. Achievements move the balance too."""
    return sum(paid(player, "puzzle_clear_reward"))


@pytest.fixture
def clear(api, work, clock):
    def play(player, after_ms=20_000, *, on=work, detour=0, hint=False):
        game = Game(api(player), on)
        if hint:
            game.buy()
        clock.advance(after_ms)
        there_and_back = [{"kind": "swap", "from": 0, "to": 1, "atMs": 0}] * 2 * detour
        assert game.post("clear", moves=there_and_back + game.solution()).status_code == 200
        return game

    return play


@pytest.fixture
def board(api, work):
    def read(query="gridSize=3", viewer=None):
        url = f"/api/runtime/puzzle/leaderboards/{work.levels.first().id}?{query}"
        return api(viewer).get(url).json()

    return read


def rows(reply):
    return [(entry["player"]["name"], entry["elapsedMs"]) for entry in reply["entries"]]


def test_a_player_has_one_row_their_best(clear, board, player):
    for after_ms in (30_000, 20_000, 25_000):
        game = clear(player, after_ms)
    assert rows(board()) == rows(game.run["leaderboard"]) == [("ada", 20_000)]
    assert rows(board("gridSize=4")) == []


@pytest.mark.django_db(transaction=True)
def test_ties_go_to_fewer_moves_then_to_the_earlier_clear(clear, board, make_player):
    clear(make_player("wanderer"), detour=10)
    clear(make_player("direct"))
    assert [name for name, _ in rows(board())] == ["direct", "wanderer"]
    Score.objects.update(move_count=5)
    clear(make_player("slow"), 21_000)
    assert [name for name, _ in rows(board())] == ["wanderer", "direct", "slow"]


def test_each_filter_shows_the_best_that_fits_it(clear, board, player, clock):
    clear(player, 10_000, hint=True)
    clear(player, 20_000)
    clock.advance(5 * DAY_MS)
    clear(player, 30_000, hint=True)
    drop_past_weeks()
    assert board()["entries"][0]["assisted"]
    assert rows(board()) == [("ada", 10_000)]
    assert rows(board("gridSize=3&unaided=true")) == [("ada", 20_000)]
    assert rows(board("gridSize=3&period=week")) == [("ada", 30_000)]
    assert rows(board("gridSize=3&period=week&unaided=true")) == []


def test_a_player_below_the_top_twenty_sees_their_rank(clear, board, make_player, player):
    rivals = [make_player() for _ in range(22)]
    for number, rival in enumerate(rivals):
        clear(rival, 10_000 + 300 * number)
    assert clear(player, 16_100).run["leaderboard"]["me"]["rank"] == 22
    assert len(board()["entries"]) == 20
    delete_player(player=rivals[0])
    assert board(viewer=player)["me"]["rank"] == 21


def test_a_drafts_leaderboard_is_not_there_for_outsiders(api, creator):
    level = make_work(creator, published=False).levels.first()
    url = f"/api/runtime/puzzle/leaderboards/{level.id}?gridSize=3"
    assert error_of(api().get(url)) == (404, "level_not_found")
    assert api(creator).get(url).json() == {"entries": [], "me": None}


def test_a_first_clear_pays_the_player_and_the_creator_once(clear, player, creator):
    clear(player)
    clear(player)
    assert (rewards(player), rewards(creator)) == (1, 1)


def test_guests_own_works_and_unlisted_works_pay_the_creator_nothing(
    clear, make_player, player, creator
):
    guest = make_player(guest=True)
    clear(guest)
    clear(creator)
    clear(player, on=make_work(creator, visibility="unlisted"))
    assert [rewards(someone) for someone in (guest, creator, player)] == [1, 0, 0]


def test_rewards_stop_at_ten_a_day_and_are_not_made_up_later(clear, player, creator, clock):
    works = [make_work(creator, levels=1) for _ in range(12)]
    for work in works[:11]:
        clear(player, on=work)
    assert (rewards(player), rewards(creator)) == (10, 10)
    clock.advance(DAY_MS)
    for work in works[10:]:
        clear(player, on=work)
    assert (rewards(player), rewards(creator)) == (11, 11)


def test_a_clear_too_fast_is_held_but_the_run_goes_on(clear, board, player):
    game = clear(player, 100)
    assert (game.level["held"], rows(board()), balance_of(player.id)) == (True, [], 10)
    assert game.post("next-level").json()["currentLevelIndex"] == 2


@pytest.mark.parametrize(("last_move_ms", "held"), [(5_500, False), (60_000, True)])
def test_playing_on_offline_while_another_device_pauses_is_held(
    api, player, work, clock, last_move_ms, held
):
    game = Game(api(player), work, clientId="phone")
    clock.advance(5_000)
    game.pause(False, clientId="laptop", seq=1)
    game.pause(clientId="laptop", seq=2)
    clock.advance(60_000)
    game.post("clear", moves=[{**move, "atMs": last_move_ms} for move in game.solution()])
    assert (game.level["elapsedMs"], game.level["held"]) == (5_000, held)


def test_frozen_time_counts_as_time_to_move_in(game, clock):
    game.buy("freezeTime")
    game.clear(clock, 9000)
    assert (game.level["elapsedMs"], game.level["held"]) == (0, False)


def test_a_wallet_manager_reviews_held_scores(clear, board, client, make_player, player):
    kept, refused = (clear(who, 100).level["attemptId"] for who in (player, make_player("<b>x")))
    manager = make_player(is_staff=True)
    client.force_login(manager)
    assert client.get(HELD).status_code == 403
    manager.groups.add(Group.objects.get(name="wallet manager"))
    assert b"&lt;b&gt;x" in client.get(HELD).content
    last_move_ms = Attempt.objects.get(id=kept).moves[-1]["atMs"]
    assert f"{last_move_ms / 1000:.2f}" in client.get(f"{HELD}{kept}/change/").text
    for action, attempt in [("approve", kept), ("approve", kept), ("reject", refused)]:
        client.post(HELD, {"action": action, "_selected_action": attempt})
    assert (rows(board()), rewards(player)) == ([("ada", 100)], 1)
    assert Attempt.objects.get(id=refused).review == "rejected"


def test_signing_in_brings_a_guests_runs_and_better_scores_but_no_points(
    clear, board, api, make_player, player
):
    guest = make_player(guest=True)
    clear(player, 30_000)
    game = clear(guest, 20_000, hint=True)
    game.client.post("/api/auth/token", {"username": "ada", "password": PASSWORD})
    assert rows(board()) == [("ada", 20_000)]
    assert rows(board("gridSize=3&unaided=true")) == [("ada", 30_000)]
    assert api(player).get(game.url).status_code == 200
    assert game.client.get(game.url).status_code == 401
    assert (rewards(player), balance_of(player.id)) == (1, 12)  # With the first achievement.


def test_a_players_history_outlives_the_creator_but_not_their_words(clear, player, creator):
    game = clear(player)
    delete_player(player=creator)
    assert (game.fetch()["status"], game.run["workTitle"]) == ("cleared", "")
