"""Every way into an account is guarded alike, and a guest has none."""

import pytest
from allauth.account.models import EmailAddress

from support.works import make_work
from tests.support.players import PASSWORD, error_of
from tests.support.runs import Game
from tilelight.accounts.models import User

pytestmark = pytest.mark.django_db
NEW_PASSWORD = "a-new-lantern-7"
ADMIN_LOGIN = "/admin/login/?next=/admin/"


def register(client, username):
    return client.post("/api/auth/register", {"username": username, "password": PASSWORD})


@pytest.fixture
def guest(client, make_player):
    player = make_player(guest=True)
    client.force_login(player)
    return player


def test_a_guest_who_tried_to_add_a_mail_address_can_still_sign_up(client, guest):
    tried = client.post("/accounts/email/", {"email": "ada@example.org", "action_add": ""})
    client.post("/accounts/signup/", {"username": "ada", "password1": PASSWORD})
    assert tried.url == "/accounts/signup/"
    assert User.objects.get(id=guest.id).username == "ada"
    assert not EmailAddress.objects.exists()


def test_a_guest_cannot_set_a_password(client, guest):
    client.post("/accounts/password/set/", {"password1": PASSWORD, "password2": PASSWORD})
    assert not User.objects.get(id=guest.id).has_usable_password()


def test_an_account_can_add_a_mail_address(client, make_player):
    client.force_login(make_player())
    client.post("/accounts/email/", {"email": "ada@example.org", "action_add": ""})
    assert EmailAddress.objects.get().email == "ada@example.org"


def test_a_new_password_revokes_the_accounts_tokens(client, api, make_player):
    ada = make_player("ada")
    program, outsider = api(ada), api(make_player())
    client.force_login(ada)
    change = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    client.post("/accounts/password/change/", change)
    assert error_of(program.get("/api/wallet")) == (401, "invalid_token")
    assert outsider.get("/api/wallet").status_code == client.get("/api/wallet").status_code == 200


def test_a_guests_token_outlives_signing_up_and_signing_in(api, make_player):
    program = api(make_player(guest=True))
    register(program, "ada")
    api().post("/api/auth/token", {"username": "ada", "password": PASSWORD})
    assert program.get("/api/me").json()["user"]["name"] == "ada"


def test_wrong_passwords_make_an_account_wait_at_the_admin_too(client, make_player):
    make_player("root", is_staff=True)
    for _ in range(10):
        client.post(ADMIN_LOGIN, {"username": "root", "password": "no"})
    response = client.post(ADMIN_LOGIN, {"username": "root", "password": PASSWORD})
    assert response.status_code == 200
    assert "Too many" in response.text


@pytest.mark.parametrize("is_staff", [True, False])
def test_signing_in_at_the_admin_brings_the_guests_run_and_is_for_staff(
    client, api, guest, make_player, is_staff
):
    root = make_player("root", is_staff=is_staff)
    game = Game(api(guest), make_work(make_player()))
    client.post(ADMIN_LOGIN, {"username": "root", "password": PASSWORD})
    assert client.get("/api/me").json()["user"]["userId"] == (root if is_staff else guest).id
    assert client.get(game.url).status_code == 200


@pytest.mark.parametrize("username", ["हिन्दी", "น้ำ", "Émile", "a.b+c-d_1"])
def test_a_username_may_be_in_any_script(api, username):
    assert register(api(), username).status_code == 201
    assert (
        api().post("/api/auth/token", {"username": username, "password": PASSWORD}).json()["user"]
    )


@pytest.mark.parametrize(
    "username", ["éMILE", "E\u0301mile", "\uff41da", "\u0301", "ada\ufe0f", "ada\u3164", "a@b.org"]
)
def test_a_username_cannot_be_another_spelling_of_a_taken_one(api, make_player, username):
    make_player("Émile"), make_player("ada")
    assert list(register(api(), username).json()["error"]["fields"]) == ["username"]
