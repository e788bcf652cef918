import io
import json
import re
import zipfile

import pytest
from django.test import Client

from support.works import make_work
from tests.support.players import PASSWORD, confirm_address, error_of
from tests.support.runs import Game
from tilelight.accounts.models import ApiToken, User
from tilelight.accounts.tasks import send_due_mails
from tilelight.wallet.services import balance_of

pytestmark = pytest.mark.django_db
ADA = {"username": "ada", "password": PASSWORD}


def me(client, token=None):
    return client.get("/api/me", headers={"Authorization": f"Bearer {token}"} if token else {})


def become_guest(client):
    return client.post("/api/auth/guest-session").json()["user"]


def test_registering_gives_a_token_that_is_stored_hashed_and_can_be_revoked(api):
    response = api().post("/api/auth/register", ADA)
    token, user = response.json()["token"], response.json()["user"]
    assert (response.status_code, user["name"], user["isGuest"]) == (201, "ada", False)
    assert me(api(), token).json() == {"user": user}
    assert token not in str(ApiToken.objects.values().get())
    api().delete("/api/auth/token", headers={"Authorization": f"Bearer {token}"})
    assert error_of(me(api(), token)) == (401, "invalid_token")


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"username": "TAKEN"}, "username"),
        ({"username": "a b"}, "username"),
        ({"username": "x" * 41}, "username"),
        ({"username": 7}, "username"),
        ({"password": "12345678"}, "password"),
        ({"email": "nowhere"}, "email"),
        ({"email": "taken@example.org"}, "email"),
    ],
)
def test_a_bad_registration_names_its_field(api, make_player, change, field):
    make_player("taken", email="taken@example.org")
    response = api().post("/api/auth/register", ADA | change)
    assert (response.status_code, list(response.json()["error"]["fields"])) == (400, [field])
    assert User.objects.count() == 1


def test_a_username_may_be_chinese(api):
    assert api().post("/api/auth/register", ADA | {"username": "拼图"}).status_code == 201
    assert api().post("/api/auth/token", ADA | {"username": "拼图"}).status_code == 200


def test_wrong_passwords_are_refused_and_then_slowed(api, make_player):
    make_player("ada")
    replies = [api().post("/api/auth/token", ADA | {"password": "no"}) for _ in range(11)]
    assert error_of(replies[0]) == (401, "wrong_credentials")
    assert error_of(replies[-1]) == (429, "rate_limited")


def test_a_deactivated_account_has_no_way_in(api, make_player):
    client = api(make_player("ada"))
    User.objects.update(is_active=False)
    assert me(client).status_code == api().post("/api/auth/token", ADA).status_code == 401


def test_registering_upgrades_the_calling_guest(api):
    guest = api().post("/api/auth/guest").json()
    headers = {"Authorization": f"Bearer {guest['token']}"}
    user = api().post("/api/auth/register", ADA, headers=headers).json()["user"]
    assert user == {"userId": guest["user"]["userId"], "name": "ada", "isGuest": False}
    assert balance_of(user["userId"]) == 10


def test_signing_up_on_the_page_upgrades_the_guest(client):
    guest = become_guest(client)
    assert become_guest(client) == guest
    client.post("/accounts/signup/", {"username": "ada", "password1": PASSWORD})
    assert me(client).json()["user"] == {**guest, "name": "ada", "isGuest": False}


def test_signing_in_on_the_page_brings_the_guests_run(client, api, make_player):
    ada = make_player("ada")
    guest = User.objects.get(id=become_guest(client)["userId"])
    game = Game(api(guest), make_work(make_player()))
    client.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    assert me(client).json()["user"]["userId"] == ada.id
    assert client.get(game.url).status_code == 200
    assert not User.objects.filter(is_guest=True).exists()


def test_pages_need_the_csrf_token():
    client = Client(enforce_csrf_checks=True)
    assert error_of(client.post("/api/auth/guest-session")) == (403, "forbidden")
    headers = {"X-CSRFToken": me(client).cookies["csrftoken"].value}
    assert client.post("/api/auth/guest-session", {}, "application/json", headers=headers).json()[
        "user"
    ]
    assert error_of(client.post("/api/works", {}, "application/json")) == (403, "forbidden")


def test_a_password_is_reset_by_mail(client, api, make_player, mailoutbox):
    confirm_address(make_player("ada", email="ada@example.org"))
    client.post("/accounts/password/reset/", {"email": "ada@example.org"})
    send_due_mails()
    form = client.get(re.search(r"/accounts/password/reset/key/\S+", mailoutbox[0].body)[0]).url
    client.post(form, {"password1": "a-new-lantern-7", "password2": "a-new-lantern-7"})
    assert api().post("/api/auth/token", ADA | {"password": "a-new-lantern-7"}).status_code == 200


def test_a_token_from_the_account_page_is_shown_once_and_revoked_by_its_owner(
    client, api, make_player
):
    client.force_login(make_player())
    secret = client.post("/account/tokens", {"label": "script"}).context["new_token"]
    assert secret not in client.get("/account").text
    revoke, outsider = f"/account/tokens/{ApiToken.objects.get().id}/revoke", Client()
    outsider.force_login(make_player())
    assert (outsider.post(revoke).status_code, me(api(), secret).status_code) == (404, 200)
    assert (client.post(revoke).status_code, me(api(), secret).status_code) == (302, 401)


@pytest.mark.parametrize("name", ["Bea", "tilelight", "a\u202eb"])
def test_a_name_cannot_pose_as_someone_else(client, make_player, name):
    make_player("bea")
    client.force_login(make_player("ada"))
    assert client.post("/account/name", {"name": name}).context["name_form"].errors
    client.post("/account/name", {"name": " Ada  L "})
    assert me(client).json()["user"]["name"] == "Ada L"


def test_the_export_holds_the_players_own_data(client, api, make_player):
    ada, work = make_player("ada"), make_work(make_player())
    game = Game(api(ada), work)
    Game(api(make_player()), work)
    client.force_login(ada)
    archive = zipfile.ZipFile(io.BytesIO(client.post("/account/export").getvalue()))
    assert json.loads(archive.read("account.json"))["username"] == "ada"
    assert [row["runId"] for row in json.loads(archive.read("attempts.json"))] == [
        game.run["runId"]
    ]


def test_deleting_an_account_takes_its_password(client, api, make_player):
    ada = make_player("ada")
    work = make_work(ada)
    Game(api(ada), work).buy()
    client.force_login(ada)
    client.post("/account/delete", {"password": "wrong"})
    assert User.objects.exists()
    client.post("/account/delete", {"password": PASSWORD})
    assert not User.objects.exists()
    assert api().get(f"/api/works/{work.id}").status_code == 404


def test_an_admin_can_add_edit_and_delete_a_player(client, make_player):
    client.force_login(make_player(is_staff=True, is_superuser=True))
    players = "/admin/accounts/user/"
    client.post(f"{players}add/", {"username": "ada", "password1": PASSWORD, "password2": PASSWORD})
    ada = User.objects.get(name="ada")
    assert balance_of(ada.id) == 10
    assert client.get(f"{players}{ada.id}/change/").status_code == 200
    client.post(f"{players}{ada.id}/delete/", {"post": "yes"})
    assert not User.objects.filter(name="ada").exists()


def test_unknown_routes_and_methods_answer_in_the_error_shape(api):
    assert error_of(api().get("/api/nothing")) == (404, "not_found")
    assert error_of(api().get("/api/auth/guest")) == (405, "method_not_allowed")
    assert error_of(api().get("/api/plaza?q=%00")) == (400, "malformed")
