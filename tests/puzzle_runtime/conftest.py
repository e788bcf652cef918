import pytest

from support.works import make_work
from tests.support.runs import Game


@pytest.fixture
def creator(make_player, clock):
    return make_player("creator")


@pytest.fixture
def player(make_player, clock):
    return make_player("ada")


@pytest.fixture
def work(creator):
    return make_work(creator, levels=2)


@pytest.fixture
def game(api, player, work):
    return Game(api(player), work)
