"""Embeds, played inside a page of another site with third-party cookies blocked."""

import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from support.programs import require
from support.tables import home_of
from support.works import make_work
from tests.support.axe import assert_accessible
from tests.support.board import Board
from tests.support.browser import FLAGS, PATIENCE_MS

# The site is on 127.0.0.1, which is another site to a browser.
HOST_NAME = "localhost"
COOKIE_IS_KEPT = """() => {
    try { document.cookie = "probe=1; SameSite=None; Secure"; return document.cookie !== "" }
    catch { return false }
}"""


class Host:
    """Another site's page, in a browser of its own."""

    def __init__(self, page, folder, url, site):
        self.page, self.folder, self.url, self.site = page, folder, url, site

    def show(self, snippet):
        """The frame is at the page's corner, so that both have the same coordinates."""
        text = f'<!doctype html><body style="margin: 0; height: 3000px">{snippet}'
        (self.folder / "index.html").write_text(text)
        self.page.goto(self.url)

    def embed(self, path):
        query = {"url": self.site.url + path}
        self.show(self.page.request.get(f"{self.site.url}/oembed", params=query).json()["html"])

    @property
    def frame(self):
        return self.page.frame_locator("iframe")

    def button(self, name):
        return self.frame.get_by_role("button", name=name)

    def board(self):
        board = Board(self.page)
        board.element = self.frame.locator("[data-board]")
        board.ready = lambda: board
        expect(board.element).to_have_attribute("data-playable", "")
        return board

    def drag_home(self, pieces):
        table = json.loads(self.frame.locator("#embed-data").text_content())["table"]
        surface = self.frame.locator("[data-table][data-playable][data-at-rest]")
        for piece in pieces:
            left, top, scale = map(float, surface.get_attribute("data-camera").split())
            box = surface.bounding_box()
            start, end = (
                {"x": box["x"] + (x - left) * scale, "y": box["y"] + (y - top) * scale}
                for x, y in [table["pieces"][piece][:2], home_of(table, piece)]
            )
            Board(self.page).carry(start, end)
            self.page.mouse.up()


@pytest.fixture
def open_host(browser, site, settings, tmp_path):
    pages = tmp_path / "pages"
    pages.mkdir()
    handler = partial(SimpleHTTPRequestHandler, directory=pages)
    server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    url = f"http://{HOST_NAME}:{server.server_port}"
    settings.EMBED_ORIGINS = [url]
    contexts, faults = [], []

    def open_browser(*, storage):
        """Without partitioning, the block on cookies closes a frame's storage as well."""
        preferences = tmp_path / "profile/Default/Preferences"
        preferences.parent.mkdir(parents=True)
        preferences.write_text(json.dumps({"profile": {"cookie_controls_mode": 1}}))
        flags = [flag.replace(",ThirdPartyStoragePartitioning", "") for flag in FLAGS]
        context = browser.browser_type.launch_persistent_context(
            tmp_path / "profile",
            executable_path=require(
                "chromium", "chromium-browser", "google-chrome", package="chromium"
            ),
            args=flags if storage else FLAGS,
            viewport={"width": 900, "height": 700},
            reduced_motion="reduce",
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        return Host(context.pages[0], pages, url, site)

    yield open_browser
    for context in contexts:
        context.close()
    server.shutdown()
    server.server_close()
    assert faults == []


@pytest.fixture
def work(make_player):
    work = make_work(make_player(), levels=2, with_files=True)
    work.levels.update(creator="Hokusai", licence="CC BY 4.0", source_url="https://museum.example")
    return work


def test_both_puzzles_keep_their_progress_and_end_on_the_credit(open_host, work):
    host = open_host(storage=True)
    credit = host.frame.get_by_text("Hokusai")
    host.embed(f"/works/{work.id}")
    board = host.board()
    assert not board.element.evaluate(COOKIE_IS_KEPT)
    board.swap(0, 1)
    half_solved = board.tiles()
    host.page.reload()
    assert host.board().tiles() == half_solved
    expect(credit).to_be_hidden()
    board.solve()
    expect(credit).to_be_visible()
    host.button("Next level").click()
    expect(board.element.get_by_role("gridcell")).to_have_count(16)
    host.page.reload()
    expect(board.element.get_by_role("gridcell")).to_have_count(16)

    host.embed(f"/embed/{work.id}?level=2&pieces=4")
    table = host.frame.locator("[data-table][data-at-rest]")
    table.hover()
    host.page.mouse.wheel(0, 100)
    host.page.wait_for_function("scrollY === 100")
    host.page.evaluate("scrollTo(0, 0)")
    host.drag_home([0, 1])
    host.page.reload()
    expect(table).to_have_attribute("data-groups", "3")
    host.drag_home([2, 3])
    expect(credit).to_be_visible()
    host.button("Play again").click()
    expect(table).to_have_attribute("data-groups", "4")
    assert host.page.context.cookies() == []


def test_both_puzzles_play_with_storage_blocked_and_only_on_a_listed_site(
    open_host, work, settings
):
    host = open_host(storage=False)
    host.embed(f"/works/{work.id}")
    board = host.board()
    board.swap(0, 1)
    expect(host.frame.get_by_role("status")).to_contain_text("does not keep your progress")
    board.solve()
    expect(host.frame.get_by_text("Hokusai")).to_be_visible()

    host.embed(f"/embed/{work.id}?pieces=4")
    host.drag_home(range(4))
    expect(host.frame.get_by_text("Hokusai")).to_be_visible()

    settings.EMBED_ORIGINS = ["https://museum.example"]
    with host.page.expect_console_message(lambda message: "frame-ancestors" in message.text):
        host.page.reload()


def test_the_works_page_gives_the_snippet_of_the_chosen_puzzle(page, site, work, settings):
    settings.EMBED_ORIGINS = ["*"]
    level = work.levels.last()
    page.goto(f"/works/{work.id}")
    page.get_by_role("button", name="Embed").click()
    page.get_by_role("dialog").get_by_label("Puzzle").select_option("24")
    page.get_by_role("dialog").get_by_label("Level").select_option(level.id)
    address = f"{site.url}/embed/{work.id}?pieces=24&amp;level={level.id}"
    assert f'<iframe src="{address}"' in page.get_by_label("Paste this").input_value()

    page.goto(page.get_by_role("link", name="Preview").get_attribute("href"))
    expect(page.locator("[data-table]")).to_have_attribute("data-playable", "")
    page.get_by_role("button", name="Original").click()
    expect(page.locator(".embed__picture")).to_be_visible()
    assert_accessible(page)
