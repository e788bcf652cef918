"""What the adapter decides binds the pages, the API and the admin alike."""

import pytest
from allauth.account.stages import LoginStage
from django.shortcuts import redirect

from tests.support.players import PASSWORD, error_of
from tilelight.accounts.adapter import AccountAdapter
from tilelight.accounts.models import ApiToken, User

pytestmark = pytest.mark.django_db
ADA = {"username": "ada", "password": PASSWORD}


class SecondStep(LoginStage):
    key = "second_step"

    def handle(self):
        return redirect("/second-step"), True


@pytest.fixture
def second_step(monkeypatch):
    monkeypatch.setattr(AccountAdapter, "get_login_stages", lambda self: [SecondStep])


def test_a_closed_sign_up_makes_no_account_but_lets_accounts_in(
    client, api, make_player, monkeypatch
):
    monkeypatch.setattr(AccountAdapter, "is_open_for_signup", lambda self, request: False)
    client.post("/accounts/signup/", {"username": "ada", "password1": PASSWORD})
    for caller in (api(), api(make_player(guest=True))):
        assert error_of(caller.post("/api/auth/register", ADA)) == (403, "sign_up_closed")
    assert not User.objects.filter(is_guest=False).exists()
    make_player("ada")
    assert api().post("/api/auth/token", ADA).status_code == 200


@pytest.mark.parametrize("page", ["/accounts/login/", "/admin/login/?next=/admin/"])
def test_a_further_step_binds_each_sign_in_page(client, make_player, second_step, page):
    make_player("ada", is_staff=True)
    assert client.post(page, {"login": "ada", **ADA}).url == "/second-step"
    assert client.get("/api/me").json() == {"user": None}


def test_a_further_step_gives_no_token_and_merges_no_guest(api, make_player, second_step):
    ada, guest = make_player("ada"), make_player(guest=True)
    assert error_of(api(guest).post("/api/auth/token", ADA)) == (403, "sign_in_step_required")
    assert not ada.tokens.exists()
    assert User.objects.filter(id=guest.id).exists()


def test_a_further_step_leaves_a_new_account_without_a_token(api, make_player, second_step):
    response = api(make_player(guest=True)).post("/api/auth/register", ADA)
    assert error_of(response) == (403, "sign_up_step_required")
    assert not ApiToken.objects.exists()


def test_getting_a_token_sets_no_cookie(api):
    for route in ("register", "token"):
        response = api().post(f"/api/auth/{route}", ADA)
        assert response.json()["token"]
        assert not response.cookies


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("", "/admin/"), ("/admin/auth/", "/admin/auth/"), ("https://elsewhere.example/", "/admin/")],
)
def test_the_admins_sign_in_leads_on_within_the_site(client, make_player, wanted, reached):
    make_player("ada", is_staff=True)
    assert client.post("/admin/login/", {"next": wanted, **ADA}).url == reached
