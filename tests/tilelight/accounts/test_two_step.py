import re
from zipfile import ZipFile

import pytest
from django.test import Client

from tests.support.players import PASSWORD, error_of
from tests.support.two_step import SET_UP, code_for, secret_on
from tilelight.accounts.export import export_account
from tilelight.accounts.models import User

ADA = {"username": "ada", "login": "ada", "password": PASSWORD}
STEP = "/accounts/2fa/authenticate/"


def set_up(client):
    """Through the pages. Returns the app's secret and the recovery codes."""
    client.post("/accounts/login/", ADA)
    client.post("/accounts/reauthenticate/", ADA)
    page = client.get(SET_UP).text
    secret = secret_on(page)
    page = client.post(SET_UP, {"code": code_for(secret)}, follow=True).text
    return secret, re.search(r"<textarea[^>]*>(.*?)<", page, re.S)[1].split()


@pytest.fixture
def ada(make_player):
    return make_player("ada", is_staff=True, is_superuser=True, email="ada@example.org")


@pytest.mark.parametrize("page", ["/accounts/login/", "/admin/login/"])
def test_a_guest_is_asked_for_the_code_and_merged_only_after_it(client, ada, make_player, page):
    secret, _codes = set_up(Client())
    guest = make_player(guest=True)
    client.force_login(guest)
    assert "authenticator app" in client.post(page, ADA, follow=True).text
    assert "Incorrect code" in client.post(STEP, {"code": "x"}).text
    assert client.get("/api/me").json()["user"]["userId"] == guest.id
    client.post(STEP, {"code": code_for(secret)})
    assert client.get("/api/me").json()["user"]["userId"] == ada.id
    assert not User.objects.filter(id=guest.id).exists()


def test_a_token_needs_a_code_and_each_code_works_once(api, ada):
    secret, recovery = set_up(Client())
    assert len(recovery) == 10
    assert error_of(api().post("/api/auth/token", ADA)) == (403, "sign_in_step_required")
    for code in (code_for(secret), recovery[0]):
        assert api().post("/api/auth/token", ADA | {"code": code}).json()["token"]
        assert error_of(api().post("/api/auth/token", ADA | {"code": code})) == (401, "wrong_code")


def test_wrong_codes_lock_the_step(api, ada):
    secret, _codes = set_up(Client())
    for _try in range(11):
        api().post("/api/auth/token", ADA | {"code": "x"})
    assert api().post("/api/auth/token", ADA | {"code": code_for(secret)}).status_code == 401


def test_the_switch_holds_staff_back_until_they_set_it_up(client, api, ada, make_player, settings):
    settings.STAFF_TWO_STEP = True
    client.force_login(ada)
    assert client.get("/admin/").url == client.post("/account/tokens").url == SET_UP
    assert error_of(api().post("/api/auth/token", ADA)) == (403, "two_step_required")
    assert error_of(api(ada).get("/api/wallet")) == (403, "two_step_required")
    assert api(make_player()).get("/api/wallet").status_code == 200
    set_up(client)
    client.post("/accounts/2fa/totp/deactivate/")
    assert client.get("/admin/").status_code == 200


def test_a_guest_cannot_set_it_up(client, make_player):
    client.force_login(make_player(guest=True))
    assert client.get(SET_UP).url == "/accounts/signup/"


def test_neither_the_export_nor_the_admin_shows_the_secret(client, ada):
    secret, _codes = set_up(client)
    with export_account(ada) as file:
        exported = ZipFile(file).read("sign-in.json").decode()
    page = client.get(
        f"/admin/mfa/authenticator/{ada.authenticator_set.get(type='totp').id}/change/"
    )
    assert "totp" in exported
    assert page.status_code == 200
    assert secret not in exported + page.text
