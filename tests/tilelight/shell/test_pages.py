import re

import pytest
from django.core import mail
from django.template import Context, Template
from django.template.loader import render_to_string
from django.test import Client

from support.programs import ROOT
from tests.support.players import confirm_address
from tilelight.accounts.tasks import send_due_mails
from tilelight.shell import slots
from tilelight.site import hooks


def test_a_visitors_page_needs_no_database_and_sets_no_cookie(client):
    # Without the `db` fixture, any query fails the test.
    response = client.get("/modes")
    assert response.status_code == 200
    assert not response.cookies
    assert re.findall(r'href="([^"]+)" aria-current', response.text) == ["/modes"]


def test_a_slot_is_filled_for_players_only(client, make_player, monkeypatch):
    monkeypatch.setattr(hooks, "slots", hooks.Hook())
    slots.add_to_slot("nav_daily", "shell/field.html")
    assert 'class="field"' not in client.get("/modes").text
    client.force_login(make_player())
    assert 'class="field"' in client.get("/modes").text


def test_every_icon_that_is_named_exists():
    def symbols(sprite):
        return re.findall(r'id="([\w-]+)"', (ROOT / f"static/icons/{sprite}.svg").read_text())

    sources = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("static/js/**/*.js")]
    sources += ROOT.glob("modes/*/static/**/*.js")
    use = re.compile(r"""(?:{% icon |\bicon\()["'](?:([\w-]+):)?([\w-]+)["']""")
    named = {found for source in sources for found in use.findall(source.read_text())}
    assert len(named) > 10
    assert [name for sprite, name in named if name not in symbols(sprite or "shell")] == []


@pytest.mark.parametrize(("ms", "text"), [(0, "0:00.0"), (59_999, "0:59.9"), (67_400, "1:07.4")])
def test_a_time_reads_as_it_does_in_scripts(ms, text):
    assert Template("{% load shell %}{{ ms|elapsed }}").render(Context({"ms": ms})) == text


@pytest.mark.parametrize("name", ["400", "403", "403_csrf", "404", "429", "500"])
def test_an_error_page_renders_without_a_request_and_offers_a_way_on(name):
    assert "Go to the plaza" in render_to_string(f"{name}.html")


def test_an_unknown_mode_and_an_expired_form_get_the_sites_own_pages(client, db):
    missing = client.get("/modes/chess")
    assert (missing.status_code, "A piece is missing" in missing.text) == (404, True)
    expired = Client(enforce_csrf_checks=True).post("/accounts/login/")
    assert (expired.status_code, "That form has expired" in expired.text) == (403, True)


def test_a_name_stays_text_on_the_account_page(client, make_player):
    client.force_login(make_player(name="<b>bold</b>"))
    page = client.get("/account").text
    assert "&lt;b&gt;bold" in page
    assert "<b>" not in page


def test_a_password_reset_is_offered_only_where_mail_can_be_sent(client, make_player, settings):
    assert "does not send mail" in client.get("/accounts/password/reset/").text
    settings.MAIL_CONFIGURED = True
    confirm_address(make_player(email="player@example.org"))
    assert 'name="email"' in client.get("/accounts/password/reset/").text
    client.post("/accounts/password/reset/", {"email": "player@example.org"})
    send_due_mails()
    link = re.search(r"http://\S+/key/\S+", mail.outbox[0].body)[0]
    assert 'name="password1"' in client.get(link, follow=True).text
