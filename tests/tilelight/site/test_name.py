"""With another name, nothing that the site shows or sends says Tilelight."""

import pytest
from django.template.loader import render_to_string

from support.works import make_work
from tests.support.players import confirm_address
from tilelight.accounts.tasks import send_due_mails

NAME = "Kew <b> Puzzles"


@pytest.fixture(autouse=True)
def renamed(settings):
    settings.SITE_NAME = NAME


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_pages_use_the_name_as_text(client, make_player, language):
    ada = make_player("ada", is_staff=True, is_superuser=True)
    work = make_work(ada)
    client.force_login(ada)
    pages = f"""/ /works/{work.id} /players/{ada.id} /modes /modes/03-hex-walls /daily /studio
        /wallet /account /accounts/login/ /accounts/signup/ /admin/ /api/docs /nowhere"""
    texts = {
        page: client.get(page, follow=True, headers={"Accept-Language": language}).text
        for page in pages.split()
    }
    texts["500"] = render_to_string("500.html")
    for page, text in texts.items():
        assert "Kew &lt;b&gt; Puzzles" in text, page
        assert "Kew <b>" not in text, page
        assert "Tilelight" not in text, page


def test_the_manifest_and_the_schema_use_the_name(client, db):
    manifest = client.get("/manifest.webmanifest").json()
    assert (manifest["name"], manifest["short_name"]) == (f"{NAME} Games", NAME)
    assert client.get("/api/schema?format=json").json()["info"]["title"] == NAME


def test_mails_use_the_name(client, make_player, mailoutbox):
    confirm_address(make_player(email="ada@example.org"))
    client.post("/accounts/password/reset/", {"email": "ada@example.org"})
    send_due_mails()
    [mail] = mailoutbox
    assert mail.subject.startswith(f"{NAME}: ")
    assert f"Hello from {NAME}!" in mail.body
    assert "Tilelight" not in mail.subject + mail.body
