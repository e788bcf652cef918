import pytest
from django.utils.translation import gettext_lazy

from tests.support.wallet import appoint_manager
from tilelight.wallet import reasons


@pytest.fixture(autouse=True)
def _lanterns_for_sale(monkeypatch):
    monkeypatch.setattr(reasons, "_wordings", dict(reasons._wordings))
    reasons.register("lantern", gettext_lazy("Lantern"), detailed="Lantern for %(place)s")


@pytest.fixture
def owner(make_player):
    return make_player("owner", name="Night Owl", email="owl@example.org")


@pytest.fixture
def outsider(make_player):
    return make_player("outsider")


@pytest.fixture
def manager(make_player):
    return appoint_manager(make_player("manager"))


@pytest.fixture
def office(client, manager):
    """A wallet manager's signed-in client."""
    client.force_login(manager)
    return client
