"""Playing the daily through the API, on a day of the test's choosing."""

from challenges.daily.days import day_at
from challenges.daily.rules import challenge_of
from tests.support.runs import Game
from tilelight.timesource import DAY_MS
from tilelight.wallet.models import Entry


def go_to_day(clock, goal_type="classic", tier="routine"):
    """Moves the clock on, by whole days, to such a day. Gives its date as the API writes it."""
    while True:
        day = day_at(clock.now)
        challenge = challenge_of(day)
        if (challenge.type, challenge.tier.name) == (goal_type, tier):
            return day.isoformat()
        clock.advance(DAY_MS)


def start_daily(client):
    """Starts today's run and its clock."""
    response = client.post("/api/daily/start")
    assert response.status_code == 200, response.content
    game = Game(client, run=response.json())
    game.pause(False)
    return game


def clear_daily(client, clock, after_ms=20_000):
    game = start_daily(client)
    assert game.clear(clock, after_ms).status_code == 200
    return game


def today(client):
    return client.get("/api/daily").json()


def claim(client, date):
    return client.post("/api/daily/claim", {"date": date})


def paid(player, asset_kind):
    entries = Entry.objects.filter(wallet__player=player, asset_kind=asset_kind)
    return [entry.amount for entry in entries.order_by("id")]
