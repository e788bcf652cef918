import pytest

from tests.support.tables import TableGame


@pytest.fixture
def table(api, player, work):
    """3 columns and 4 rows."""
    return TableGame(api(player), work)
