import pytest

from support.works import make_work
from tests.support.tables import Surface, TableGame


@pytest.fixture
def player(site, make_player):
    return make_player("ada")


@pytest.fixture
def work(site, make_player):
    return make_work(make_player(), levels=1, with_files=True)


@pytest.fixture
def open_table(open_page, api, player, work):
    """A table on a phone, with the strip, or else in a small desktop window with a mouse."""

    def open_new(*, touch=False, game=None, preferences=None, page_options=None, **body):
        options = {"touch": True} if touch else {"size": (900, 640)}
        page = open_page(player, **options, **(page_options or {}))
        game = game or TableGame(api(player), work, **body)
        return Surface(page, game, touch=touch).open(**(preferences or {}))

    return open_new
