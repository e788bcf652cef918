"""What a player downloads to play."""

import gzip

import rjsmin

from tests.support.board import SCRIPT_BUDGET_BYTES


def test_a_ranked_games_scripts_fit_their_budget_in_the_heaviest_language(start_game):
    scripts = []

    def note_scripts(page):
        page.on("response", lambda reply: reply.url.endswith(".js") and scripts.append(reply))

    game = start_game(prepare=note_scripts, locale="zh-CN", service_workers="block")
    with game.page.expect_response("**/effects.js"):
        game.board.element.click()
    assert any(script.url.endswith("/play/zh-hans.js") for script in scripts)
    # A site minifies and compresses static files as it collects them; tests serve the sources.
    served = (rjsmin.jsmin(s.body()) if "/static/" in s.url else s.body() for s in scripts)
    assert sum(len(gzip.compress(body)) for body in served) <= SCRIPT_BUDGET_BYTES
