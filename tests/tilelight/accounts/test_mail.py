"""Mail goes from a job, only confirmed addresses open an account, and a guest loses nothing."""

import re
import socket
from importlib import import_module

import pytest
from allauth.account.models import EmailAddress
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.test import Client

from support.programs import free_port
from support.works import make_work
from tests.support.players import PASSWORD, confirm_address
from tests.support.runs import Game
from tilelight.accounts import tasks
from tilelight.accounts.mail import RETRY_AFTER_S
from tilelight.accounts.models import QueuedMail, User
from tilelight.accounts.services import delete_player

pytestmark = pytest.mark.django_db
ADDRESS = "ada@example.org"
NEW_PASSWORD = "a-new-lantern-7"
SIGN_UP = {"username": "ada", "email": ADDRESS, "password": PASSWORD, "password1": PASSWORD}


@pytest.fixture(autouse=True)
def _site_with_mail(settings):
    settings.MAIL_CONFIGURED, settings.ACCOUNT_EMAIL_VERIFICATION = True, "optional"


@pytest.fixture
def links(mailoutbox):
    """The links in the mails sent since the last call."""

    def read():
        tasks.send_due_mails()
        found = [re.search(r"/accounts/\S+", mail.body)[0] for mail in mailoutbox]
        mailoutbox.clear()
        return found

    return read


@pytest.fixture
def reset_links(links):
    def ask(address):
        assert Client().post("/accounts/password/reset/", {"email": address}).status_code == 302
        return links()

    return ask


@pytest.fixture
def ada(make_player):
    player = make_player("ada", email=ADDRESS)
    confirm_address(player)
    return player


@pytest.fixture
def admin(make_player):
    client = Client()
    client.force_login(make_player("root", is_staff=True, is_superuser=True))
    return client


def use_mail_server(settings, port):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = "127.0.0.1", port, 0.1


def change_address(admin, player, address):
    form = {"username": player.username, "name": player.name, "email": address, "is_active": "on"}
    form |= {"tokens-TOTAL_FORMS": 0, "tokens-INITIAL_FORMS": 0}
    return admin.post(f"/admin/accounts/user/{player.id}/change/", form)


@pytest.mark.parametrize("by_api", [True, False])
def test_sign_up_works_with_the_mail_server_down_and_the_mail_follows(
    client, api, settings, clock, links, django_capture_on_commit_callbacks, by_api
):
    working = settings.EMAIL_BACKEND
    use_mail_server(settings, free_port())
    with django_capture_on_commit_callbacks(execute=True):
        if by_api:
            assert api().post("/api/auth/register", SIGN_UP).status_code == 201
        else:
            assert client.post("/accounts/signup/", SIGN_UP).status_code == 302
    settings.EMAIL_BACKEND = working
    assert links() == []
    clock.advance(RETRY_AFTER_S[0] * 1000)
    [link] = links()
    client.force_login(User.objects.get(username="ada"))
    client.post(link)
    assert EmailAddress.objects.get().verified
    assert not QueuedMail.objects.exists()


def test_a_mail_that_a_hanging_server_never_takes_is_given_up(
    ada, reset_links, settings, clock, caplog
):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        use_mail_server(settings, silent.getsockname()[1])
        reset_links(ADDRESS)
        for tries, wait_s in enumerate(RETRY_AFTER_S, start=1):
            assert QueuedMail.objects.get().tries == tries
            clock.advance(wait_s * 1000)
            tasks.send_due_mails()
    assert not QueuedMail.objects.exists()
    assert "is dropped" in caplog.text


def test_a_job_that_runs_twice_sends_once(client, ada, mailoutbox):
    client.post("/accounts/password/reset/", {"email": ADDRESS})
    mail_id = QueuedMail.objects.get().id
    tasks.send_mail(mail_id), tasks.send_mail(mail_id)
    assert [mail.to for mail in mailoutbox] == [[ADDRESS]]


def test_a_deleted_account_leaves_no_waiting_mail(client, ada):
    client.post("/accounts/password/reset/", {"email": ADDRESS})
    delete_player(player=QueuedMail.objects.get().player)
    assert not QueuedMail.objects.exists()


def test_a_site_without_mail_never_says_that_it_sent_one(client, make_player, settings):
    settings.MAIL_CONFIGURED, settings.ACCOUNT_EMAIL_VERIFICATION = False, "none"
    client.force_login(make_player())
    for path in ["/accounts/email/", "/accounts/password/reset/"]:
        page = client.post(path, {"email": ADDRESS, "action_add": ""}, follow=True).text
        assert "does not send mail" in page
        assert "email sent" not in page


def test_an_address_gets_reset_links_only_once_it_is_confirmed(client, links, reset_links):
    client.post("/accounts/signup/", SIGN_UP)
    [confirmation] = links()
    assert reset_links(ADDRESS) == []
    assert "is not confirmed" in client.get("/account").text
    client.post(confirmation)
    assert len(reset_links(ADDRESS)) == 1
    assert "is not confirmed" not in client.get("/account").text


@pytest.mark.parametrize("who", ["visitor", "guest", "account"])
def test_the_owner_of_a_mistyped_address_cannot_confirm_it(
    client, api, make_player, links, reset_links, who
):
    api().post("/api/auth/register", SIGN_UP)
    [link] = links()
    if who != "visitor":
        client.force_login(make_player(guest=who == "guest"))
    for send in [client.get, client.post]:
        assert send(link).url.startswith("/accounts/login/?next=")
    assert reset_links(ADDRESS) == []


def test_a_confirmation_link_leads_through_signing_in(client, api, links):
    api().post("/api/auth/register", SIGN_UP)
    [link] = links()
    sign_in = client.get(link).url
    assert "To confirm this address, sign in" in client.get(sign_in).text
    assert client.post(sign_in, {"login": "ada", "password": PASSWORD}).url == link
    assert "Please confirm" in client.get(link).text
    client.post(link)
    assert EmailAddress.objects.get().verified
    assert "expired or is invalid" in Client().get(link).text


def test_after_an_admin_changes_an_address_only_the_new_one_opens_the_account(
    client, ada, admin, reset_links
):
    [old_link] = reset_links(ADDRESS)
    assert change_address(admin, ada, "New@example.org").status_code == 302
    assert reset_links(ADDRESS) == []
    assert 'name="password1"' not in client.get(old_link, follow=True).text
    assert len(reset_links("new@example.org")) == 1


def test_an_admin_cannot_give_out_another_accounts_address(ada, admin, make_player):
    assert "belongs to another account" in change_address(admin, make_player(), ADDRESS).text


def test_addresses_from_the_release_still_get_links_unless_an_admin_replaced_them(
    make_player, reset_links
):
    make_player(email="Superuser@example.org")
    for now, listed, verified in [("same", "same", False), ("new", "old", True)]:
        player = make_player(email=f"{now}@example.org")
        EmailAddress.objects.create(
            user=player, email=f"{listed}@example.org", primary=True, verified=verified
        )
    migration = import_module("tilelight.accounts.migrations.0003_exempt_stored_addresses")
    migration.exempt_stored_addresses(apps, None)
    sent = {n: len(reset_links(f"{n}@example.org")) for n in ["superuser", "same", "new", "old"]}
    assert sent == {"superuser": 1, "same": 1, "new": 1, "old": 0}


@pytest.mark.parametrize("kind", ["reset", "confirmation"])
def test_a_guest_who_follows_a_mailed_link_brings_everything_into_the_account(
    client, api, make_player, links, reset_links, kind
):
    api().post("/api/auth/register", SIGN_UP)
    [link] = links()
    if kind == "reset":
        EmailAddress.objects.update(verified=True)
        [link] = reset_links(ADDRESS)
    guest = make_player(guest=True)
    game = Game(api(guest), make_work(make_player()))
    draft = api(guest).post("/api/works", {"title": "Draft"}).json()
    client.force_login(guest)

    form = client.get(link, follow=True).request["PATH_INFO"]
    done = client.post(form, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}, follow=True)
    assert client.get("/api/me").json()["user"]["userId"] == guest.id
    assert "/accounts/login/" in done.text

    password = NEW_PASSWORD if kind == "reset" else PASSWORD
    client.post("/accounts/login/", {"login": "ada", "password": password})
    assert client.get("/api/me").json()["user"]["name"] == "ada"
    assert client.get(game.url).status_code == 200
    assert client.get(f"/api/works/{draft['workId']}").status_code == 200


def test_another_account_is_signed_out_by_a_reset_link(client, ada, make_player, reset_links):
    client.force_login(make_player())
    client.get(*reset_links(ADDRESS), follow=True)
    assert client.get("/api/me").json()["user"] is None


@pytest.mark.parametrize("by_admin", [True, False])
def test_a_deleted_accounts_name_leaves_the_admin_log(ada, admin, make_player, by_admin):
    change_address(admin, make_player("grace"), "grace@example.org")
    change_address(admin, ada, "new@example.org")
    LogEntry.objects.log_actions(User.objects.get(username="root").id, [ada.wallet], 2)
    if by_admin:
        admin.post(f"/admin/accounts/user/{ada.id}/delete/", {"post": "yes"})
    else:
        delete_player(player=ada)
    names = set(LogEntry.objects.values_list("object_repr", flat=True))
    assert names == {"grace", "(deleted account)"}
