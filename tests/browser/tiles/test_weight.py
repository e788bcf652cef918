"""What a player downloads to play."""

import gzip
import re

import pytest
import rjsmin

from support.board import SCRIPT_BUDGET_BYTES


@pytest.fixture
def chinese_game(start_game):
    """A ranked game's page, and the replies with every script that it has loaded."""
    scripts = []

    def note_scripts(page):
        page.on("response", lambda reply: reply.url.endswith(".js") and scripts.append(reply))

    game = start_game(prepare=note_scripts, locale="zh-CN", service_workers="block")
    with game.page.expect_response("**/effects.js"):
        game.board.element.click()
    return game.page, scripts


def test_a_ranked_games_scripts_fit_their_budget_in_the_heaviest_language(chinese_game):
    _, scripts = chinese_game
    assert any(script.url.endswith("/play/zh-hans.js") for script in scripts)
    # A site minifies and compresses static files as it collects them; tests serve the sources.
    served = (rjsmin.jsmin(s.body()) if "/static/" in s.url else s.body() for s in scripts)
    assert sum(len(gzip.compress(body)) for body in served) <= SCRIPT_BUDGET_BYTES


def test_the_play_catalogue_has_the_texts_of_every_script_on_the_page(chinese_game):
    page, scripts = chinese_game
    source = "".join(script.text() for script in scripts if "/static/" in script.url)
    texts = set(re.findall(r'\bn?gettext\(\s*"([^"]*)"', source))
    assert texts
    missing = texts - set(page.evaluate("Object.keys(django.catalog)"))
    assert missing == set(), "Add the script's folder to the play part in scripts/translations"
