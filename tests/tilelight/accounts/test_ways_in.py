"""Every way into an account is guarded alike, and a guest has none."""

import pytest
from allauth.account.models import EmailAddress
from django.db import IntegrityError, connection, transaction
from django.test import Client

from support.works import make_work
from tests.support.players import PASSWORD, error_of
from tests.support.runs import Game
from tilelight.accounts.models import ApiToken, User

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


def signed_in_as(api, typed, password=PASSWORD):
    """The player's name by the form and by the API."""
    browser = Client()
    browser.post("/accounts/login/", {"login": typed, "password": password})
    by_token = api().post("/api/auth/token", {"username": typed, "password": password})
    return [reply.json()["user"]["name"] for reply in (browser.get("/api/me"), by_token)]


@pytest.mark.parametrize(
    ("username", "typed"),
    [("émile", "Émile"), ("émile", "E\u0301MILE"), ("Жанна", "жанна"), ("ada", "ADA")],
)
def test_a_username_may_be_typed_in_any_case(api, make_player, username, typed):
    make_player(username)
    assert signed_in_as(api, typed) == [username] * 2


def test_accounts_that_differ_only_in_case_both_sign_in(api, make_player):
    make_player("émile")
    try:
        with transaction.atomic():
            make_player("Émile")
    except IntegrityError:
        assert connection.vendor == "postgresql", "Only PostgreSQL's index refuses such a pair."
    for username in User.objects.values_list("username", flat=True):
        assert signed_in_as(api, username) == [username] * 2


def test_an_account_cannot_sign_up_again(client, make_player):
    ada = make_player("ada")
    client.force_login(ada)
    page = client.post("/accounts/signup/", {"username": "two", "password1": PASSWORD}, follow=True)
    assert "You already have an account" in page.text
    assert list(User.objects.all()) == [ada]


def test_a_token_form_that_is_sent_twice_makes_one_token(client, make_player):
    client.force_login(make_player())
    form = {"token_id": client.get("/account").context["token_form"]["token_id"].value()}
    assert client.post("/account/tokens", form).context["new_token"]
    assert "already made" in client.post("/account/tokens", form, follow=True).text
    assert ApiToken.objects.count() == 1
