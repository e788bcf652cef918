import pytest

from tests.support.players import PASSWORD, error_of
from tilelight.accounts.models import Invitation, User
from tilelight.timesource import DAY_MS


@pytest.fixture
def invitation(db, settings, clock):
    settings.SIGN_UP = "invite"
    return Invitation.objects.create(label="Class 4", uses=2)


def register(api, name, code, password=PASSWORD):
    body = {"username": name, "password": password, "invitation": code}
    return api().post("/api/auth/register", body)


def test_a_link_admits_as_many_as_it_has_uses(client, api, invitation, make_player):
    guest = make_player(guest=True)
    client.force_login(guest)
    assert "Create your account" in client.get(invitation.path, follow=True).text
    client.post("/accounts/signup/", {"username": "ada", "password1": PASSWORD})
    assert User.objects.get(username="ada").id == guest.id
    assert register(api, "bob", invitation.code, password="1").status_code == 400
    assert register(api, "bob", invitation.code).status_code == 201
    assert error_of(register(api, "cyd", invitation.code)) == (403, "invitation_ended")
    assert "used up" in client.get(invitation.path).text


def test_a_link_ends_even_while_its_form_is_open(client, invitation, clock):
    client.get(invitation.path)
    clock.advance(14 * DAY_MS)
    reply = client.post("/accounts/signup/", {"username": "ada", "password1": PASSWORD})
    assert reply.status_code == 403
    assert "has ended" in reply.text
    assert not User.objects.exists()


def test_a_closed_site_takes_no_invitation(api, invitation, settings):
    settings.SIGN_UP = "closed"
    assert error_of(register(api, "ada", invitation.code)) == (403, "sign_up_closed")


def test_the_admin_shows_the_whole_link(client, make_player, invitation):
    client.force_login(make_player(is_staff=True, is_superuser=True))
    assert f"http://testserver{invitation.path}" in client.get("/admin/accounts/invitation/").text
