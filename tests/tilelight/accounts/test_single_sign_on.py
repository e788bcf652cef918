"""Against a real OpenID provider on loopback."""

import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect

from support.programs import ROOT, free_port
from support.works import make_work
from tests.support.players import PASSWORD, confirm_address
from tests.support.two_step import SET_UP, code_for, secret_on
from tilelight.accounts.models import Invitation, User

START = "/accounts/oidc/sso/login/"


def use_provider(settings, url):
    settings.OIDC_URL, settings.OIDC_NAME = url, "School"
    app = {"provider_id": "sso", "name": "School", "client_id": "site", "secret": "secret"}
    app["settings"] = {"server_url": url, "oauth_pkce_enabled": True}
    settings.SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [app]}}


@pytest.fixture(scope="module")
def provider_url(running_site, tmp_path_factory):
    callbacks = [f"{site}{START}callback/" for site in ("http://testserver", running_site.url)]
    folder = tmp_path_factory.mktemp("provider")
    command = [sys.executable, "-m", "tests.support.openid_provider", folder, *callbacks]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        yield process.stdout.readline().strip()
        process.terminate()


@pytest.fixture(autouse=True)
def provider(provider_url, settings, db):
    use_provider(settings, provider_url)


def sign_on(client, **fields):
    address = client.post(START, fields)["Refresh"].partition("url=")[2]
    with httpx.Client() as browser:
        while address.startswith("http://localhost"):
            address = str(browser.get(address).next_request.url)
    return client.get(address, follow=True)


def signed_in(client):
    return client.get("/api/me").json()["user"]


def test_a_guest_becomes_the_new_account_in_a_browser(open_page, make_player):
    guest = make_player(guest=True)
    page = open_page(guest)
    page.goto("/accounts/login/?next=/account")
    page.get_by_role("button", name="Continue with School").click()
    expect(page.get_by_role("heading", name="Ada Byron")).to_be_visible()
    guest.refresh_from_db()
    assert (guest.username, guest.is_guest) == ("ada", False)


def test_a_guests_progress_follows_into_an_existing_account(client, make_player, api):
    sign_on(client)
    ada, guest = User.objects.get(), make_player(guest=True)
    api(guest).post("/api/runtime/puzzle/runs", {"workId": make_work(ada).id})
    client.logout()
    client.force_login(guest)
    sign_on(client, process="connect")
    assert signed_in(client)["userId"] == ada.id
    assert ada.runs.count() == 1


def test_the_same_address_does_not_open_another_account_until_it_connects(client, make_player):
    owner = make_player("ada", email="ada@example.org")
    confirm_address(owner)
    assert "sign in to it first" in sign_on(client).text
    assert signed_in(client) is None
    client.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    assert "Continue with School" in client.get("/accounts/3rdparty/").text
    sign_on(client, process="connect")
    client.logout()
    sign_on(client)
    assert signed_in(client)["userId"] == owner.id


def test_a_guest_may_choose_another_address_and_keeps_their_player(client, make_player):
    confirm_address(make_player(email="ada@example.org"))
    guest = make_player(guest=True)
    client.force_login(guest)
    sign_on(client)
    client.post("/accounts/3rdparty/signup/", {"username": "byron", "email": ""})
    assert signed_in(client) == {"userId": guest.id, "name": "Ada Byron", "isGuest": False}


def test_a_taken_username_gets_another(client, make_player):
    other = make_player("ADA")
    sign_on(client)
    assert signed_in(client)["userId"] != other.id


def test_a_closed_sign_up_binds_the_provider_unless_it_is_exempt(client, settings, make_player):
    settings.SIGN_UP, settings.VISITORS = "closed", "members"
    client.force_login(make_player(guest=True))
    assert "does not take new accounts" in sign_on(client).text
    assert signed_in(client)["isGuest"]
    settings.OIDC_SIGN_UP = True
    sign_on(client)
    assert not signed_in(client)["isGuest"]


def test_an_invitation_is_used(client, settings):
    settings.SIGN_UP = "invite"
    client.get(Invitation.objects.create(label="Ada").path)
    sign_on(client)
    assert signed_in(client)["name"] == "Ada Byron"
    assert Invitation.objects.get().used == 1


def test_staff_with_no_password_can_set_up_two_step_and_are_then_asked(client, settings):
    settings.STAFF_TWO_STEP = True
    sign_on(client)
    User.objects.update(is_staff=True)
    page = client.get("/admin/", follow=True).text
    client.post(SET_UP, {"code": code_for(secret_on(page))})
    assert client.get("/admin/").status_code == 200
    client.logout()
    assert "authenticator app" in sign_on(client).text
    assert signed_in(client) is None


def test_a_provider_that_is_down_gives_a_message(client, settings):
    use_provider(settings, f"http://127.0.0.1:{free_port()}")
    assert "Signing in with School did not work" in client.post(START, follow=True).text
