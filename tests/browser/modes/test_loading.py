"""Rabbit Trail and Star Echo load only when they are opened."""

import pytest
from playwright.sync_api import expect

from tests.support.modes import saved, wait_for_mode
from tilelight.shell.models import Bucket

GAMES = {
    "05-rabbit-trail": {
        "folder": "/rabbit_trail/",
        "needed": ["view/game.js", "levels.json"],
        "first_move": "First Hops",
        "for_merging": {"saves", "clues"},
    },
    "04-star-echo": {
        "folder": "/star_echo/",
        "needed": ["view/page.js", "story/en.js"],
        "first_move": "Pulse the core",
        "for_merging": {"saves", "crystals", "data", "memory", "random", "state"},
    },
}


@pytest.mark.parametrize("mode", GAMES)
def test_a_failed_load_says_so_and_another_page_loads_only_what_merges_a_save(
    open_page, make_player, mode
):
    game = GAMES[mode]
    page = open_page(make_player(), service_workers="block", reduced_motion="reduce")
    page.context.route("**/api/saves/**", lambda route: route.abort())
    for file in game["needed"]:
        page.route(f"**/{file}", lambda route: route.abort())
        page.goto(f"/modes/{mode}")
        expect(page.get_by_role("heading", name="The game did not load")).to_be_visible()
        page.unroute(f"**/{file}")
    page.get_by_role("link", name="Try again").click()
    wait_for_mode(page)
    page.get_by_role("button", name=game["first_move"]).first.press("Enter")
    assert saved(page, mode)
    page.goto("about:blank")

    page.context.unroute("**/api/saves/**")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    with page.expect_response(lambda reply: reply.request.method == "PUT" and reply.ok):
        page.goto("/")
    assert Bucket.objects.count() == 1
    loaded = {url.partition(game["folder"])[2] for url in asked} - {"", "cover.svg"}
    assert loaded == {"mode.js", *(f"rules/{name}.js" for name in game["for_merging"])}
