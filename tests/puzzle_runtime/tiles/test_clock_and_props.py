import pytest

from puzzle_runtime.tiles import props
from puzzle_runtime.tiles.models import Attempt, Purchase, Run
from puzzle_runtime.tiles.tasks import sweep
from tests.support.players import error_of
from tests.support.runs import Game
from tilelight.wallet import operations
from tilelight.wallet.services import balance_of


def history(game):
    entries = game.client.get("/api/wallet/entries").json()["results"]
    return [(entry["amount"], entry["assetKind"]) for entry in entries]


def is_paused(game):
    return game.level["pauseStartedAtMs"] is not None


@pytest.fixture
def penniless(settings, api, make_player, work):
    settings.STARTER_POINTS = 0
    return Game(api(make_player()), work)


def test_a_pause_stops_the_clock_and_repeats_change_nothing(game, clock):
    clock.advance(5000)
    paused = game.pause().json()
    clock.advance(60_000)
    assert game.pause().json()["version"] == paused["version"]
    assert (game.level["remainingMs"], game.level["pauseStartedAtMs"]) == (
        295_000,
        clock.now - 60_000,
    )
    game.pause(False)
    clock.advance(1000)
    game.pause(False)
    assert (game.level["remainingMs"], game.level["pausedAccumulatedMs"]) == (294_000, 60_000)


def test_a_late_clock_call_is_ignored(game):
    game.pause(False, clientId="a", seq=2)
    game.pause(clientId="a", seq=1)
    assert not is_paused(game)
    game.pause(levelIndex=2)
    assert not is_paused(game)


def test_only_the_page_that_last_resumed_can_pause(game):
    game.pause(False, clientId="a", seq=1)
    game.pause(False, clientId="b", seq=1)
    game.pause(clientId="a", seq=3)
    assert (is_paused(game), game.run["clientId"]) == (False, "b")
    game.pause(False, clientId="a", seq=2)
    game.pause(clientId="b", seq=2)
    assert (is_paused(game), game.run["clientId"]) == (True, "b")


def test_a_resume_that_would_not_take_over_gets_only_a_free_clock(game):
    game.pause(False, clientId="a", seq=1, takeOver=False)
    game.pause(clientId="a", seq=2)
    game.pause(False, clientId="b", seq=1, takeOver=False)
    assert (is_paused(game), game.run["clientId"]) == (True, "a")
    game.pause(False, clientId="a", seq=3, takeOver=False)
    assert not is_paused(game)


def test_a_hint_costs_a_point_and_resumes(game):
    game.pause()
    reply = game.buy("hint").json()
    assert (reply["outcome"], reply["balance"]) == ("used", 9)
    assert (is_paused(game), game.level["propsUsed"], game.level["moves"]) == (False, ["hint"], [])
    assert history(game)[0] == (-1, "puzzle_prop_hint")


def test_the_original_stays_paused_until_it_is_closed_for_free(game, player, clock):
    game.pause()
    paused_at = game.level["pauseStartedAtMs"]
    clock.advance(2000)
    game.buy("preview")
    assert (game.level["previewOpen"], game.level["pauseStartedAtMs"]) == (True, paused_at)
    assert error_of(game.buy("preview")) == (409, "preview_open")
    game.pause(False)
    assert (game.level["previewOpen"], is_paused(game), balance_of(player.id)) == (False, False, 9)


def test_a_freeze_is_ten_seconds_of_play(game, clock):
    game.buy("freezeTime")
    assert game.level["freezeUntilMs"] == clock.now + 10_000
    clock.advance(4000)
    game.pause()
    clock.advance(60_000)
    assert (game.fetch()["freezeLeftMs"], game.level["freezeUntilMs"]) == (6000, None)
    game.buy("freezeTime")
    game.clear(clock, 19_000)
    assert (game.level["elapsedMs"], game.level["frozenAccumulatedMs"]) == (3000, 20_000)


def test_a_late_purchase_is_delivered_but_leaves_a_newer_pause(game):
    game.pause(clientId="a", seq=5)
    assert game.buy("hint", clientId="a", seq=4).json()["outcome"] == "used"
    assert is_paused(game)


def test_a_key_buys_once_and_only_one_thing(game, api, player, work):
    first = game.buy("hint", "k").json()
    assert game.buy("hint", "k").json() == first
    assert error_of(game.buy("freezeTime", "k")) == (409, "key_reused")
    assert error_of(Game(api(player), work).buy("hint", "k")) == (409, "key_reused")
    assert error_of(game.post("props", kind="hint")) == (400, "invalid_idempotency_key")
    assert balance_of(player.id) == 9


def test_an_empty_wallet_keeps_the_pause_and_the_key(penniless):
    before = penniless.pause().json()
    assert error_of(penniless.buy("hint", "k")) == (402, "insufficient_points")
    assert penniless.client.get(penniless.url).json() == before
    assert not Purchase.objects.exists()


@pytest.mark.parametrize("swept", [False, True])
def test_a_purchase_past_the_deadline_is_refunded(game, clock, swept):
    clock.advance(300_000)
    if swept:
        sweep()
    reply = game.buy("freezeTime", "k").json()
    assert (reply["outcome"], reply["balance"]) == ("expired", 10)
    assert (game.level["status"], game.level["propsUsed"]) == ("failed", [])
    assert game.buy("freezeTime", "k").json() == reply
    assert history(game)[:-1] == [(1, "puzzle_prop_freeze_time"), (-1, "puzzle_prop_freeze_time")]
    assert Attempt.objects.get().status == "failed"


def test_past_the_deadline_an_empty_wallet_gets_the_same_reply(penniless, clock):
    clock.advance(300_000)
    assert penniless.buy().json()["outcome"] == "expired"
    assert history(penniless) == []


def test_nothing_is_sold_for_a_cleared_level(game, clock):
    game.clear(clock)
    assert error_of(game.buy()) == (409, "level_cleared")


@pytest.mark.parametrize(
    ("owner", "step", "expired"),
    [
        (props, "_record", False),
        (operations, "deduct", False),
        (props, "_apply", False),
        (operations, "settle", False),
        (operations, "refund", True),
    ],
)
def test_a_crash_after_any_step_of_a_purchase_leaves_no_trace(
    game, player, clock, monkeypatch, owner, step, expired
):
    def rows():
        return [list(model.objects.values()) for model in (Run, Attempt, Purchase)], history(game)

    def crash_after(*args, **kwargs):
        real_step(*args, **kwargs)
        raise RuntimeError("crash")

    clock.advance(300_000 if expired else 1000)
    before, real_step = rows(), getattr(owner, step)
    with monkeypatch.context() as patch:
        patch.setattr(owner, step, crash_after)
        with pytest.raises(RuntimeError, match="crash"):
            game.buy("freezeTime", "k")
    assert (rows(), balance_of(player.id)) == (before, 10)
    assert game.buy("freezeTime", "k").json()["balance"] == (10 if expired else 9)


def test_a_null_page_or_number_is_the_same_as_none(game):
    assert game.pause(clientId=None, seq=None).status_code == 200
    assert game.level["pauseStartedAtMs"] is not None
    assert game.run["clientId"] is None
