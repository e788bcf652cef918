import pytest

from support.works import make_work
from tests.support.daily import go_to_day


@pytest.fixture
def date(clock):
    """Noon on a classic, routine day."""
    return go_to_day(clock)


@pytest.fixture
def work(make_player, clock):
    return make_work(make_player("creator"), levels=1)


@pytest.fixture
def player(make_player):
    return make_player("ada")


@pytest.fixture
def own(api, player):
    return api(player)
