"""A deactivated player keeps their times, and no page links to their closed profile."""

from support.works import make_work
from tests.support.daily import clear_daily, go_to_day
from tests.support.plaza import browser_of
from tests.support.runs import Game


def test_leaderboards_and_replays_link_only_to_open_profiles(make_player, api, clock):
    work, player = make_work(make_player(), levels=1, with_files=True), make_player("zelda")
    go_to_day(clock)
    clear_daily(api(player), clock)
    game = Game(api(player), work)
    game.clear(clock)
    visitor = browser_of(make_player())
    for is_active in [True, False]:
        player.is_active = is_active
        player.save()
        replay = f"/replays/{game.run['currentLevel']['attemptId']}"
        for path in [f"/works/{work.id}", "/daily", replay]:
            page = visitor.get(path).text
            assert ("zelda" in page, f"/players/{player.id}" in page) == (True, is_active), path
