import io
import re

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from puzzle_runtime.classic.models import Table
from support.tables import TABLE_SCRIPT_BUDGET_BYTES, home_of, move_home
from tests.support.axe import assert_accessible
from tests.support.tables import TableGame


def pixels(page, **clip):
    return np.asarray(Image.open(io.BytesIO(page.screenshot(clip=clip))), dtype=int)[..., :3]


def test_a_visitor_deals_one_table_in_two_taps_from_a_works_page(open_page, work):
    page = open_page(touch=True)
    page.goto(f"/works/{work.id}")
    page.get_by_role("link", name="Jigsaw", exact=True).tap()
    page.locator("[data-new-table][data-ready]").wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="25", exact=True).dblclick()
    expect(page.locator("[data-table][data-playable]")).to_have_attribute("data-groups", "25")
    assert Table.objects.count() == 1
    assert_accessible(page)
    page.go_back()
    expect(page).to_have_url(re.compile(f"/works/{work.id}$"))


def test_a_speed_run_by_mouse_ends_in_the_picture_a_rank_and_a_time_lapse(open_table, settings):
    settings.MIN_MOVE_MS = 0
    surface = open_table(ranked=True)
    page = surface.page
    surface.drag_home(0, 1)
    surface.expect_groups(11)
    expect(page.locator("[data-announcer=polite]")).to_contain_text("Joined: a group of 2")
    surface.drag_home(*range(2, 12))
    expect(surface.element).to_have_attribute("data-status", "solved")
    expect(page.get_by_text("is number 1 on the leaderboard")).to_be_visible()
    expect(page.locator(".table-picture")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("button", name="Time-lapse").click()
    expect(surface.element).to_have_attribute("data-status", "playing")
    expect(surface.element).to_have_attribute("data-status", "solved")
    page.get_by_role("link", name="More pieces").click()
    expect(page.locator("[data-new-table] .button--primary")).to_have_text("25")


def test_a_hundred_pieces_are_finished_by_touch_from_the_strip(open_table):
    surface = open_table(touch=True, pieces=100, page_options={"reduced_motion": "reduce"})
    assert len({surface.pull_home() for _ in range(100)}) == 100
    expect(surface.page.get_by_text(re.compile("100 pieces in"))).to_be_visible()
    assert surface.game.fetch()["status"] == "solved"


def test_the_strip_scrolls_sideways_gives_a_tapped_piece_and_takes_one_back(open_table):
    surface = open_table(touch=True, pieces=54, page_options={"reduced_motion": "reduce"})
    first, (x, y) = surface.first_in_strip()
    surface.drag((x + 250, y), (x + 200, y), (x + 90, y))
    piece, at = surface.first_in_strip()
    assert (piece != first, surface.pieces()) == (True, surface.table["pieces"])

    surface.page.touchscreen.tap(*at)
    expect(surface.page.get_by_text("55 in the strip")).to_be_visible()
    surface.drag(surface.on_screen(*surface.pieces()[piece][:2]), (200, 500), at)
    expect(surface.page.get_by_text("56 in the strip")).to_be_visible()
    assert surface.pieces() == surface.table["pieces"]


def test_a_pinch_zooms_about_the_fingers_and_never_throws_a_piece(open_table):
    surface = open_table(touch=True, preferences={"strip": False})
    left, top, scale = surface.camera
    under_fingers = left + 195 / scale, top + (400 - surface.box["y"]) / scale
    surface.drag(surface.dealt(0), (175, 400), drop=False)
    surface.fingers("touchStart", (175, 400), (215, 400))
    surface.fingers("touchMove", (155, 400), (235, 400))
    surface.fingers("touchEnd")
    expect(surface.element).not_to_have_attribute("data-camera", f"{left} {top} {scale}")
    assert round(surface.at_rest().camera[2] / scale, 2) == 2
    assert [round(n) for n in surface.on_screen(*under_fingers)] == [195, 400]
    assert surface.game.fetch()["seq"] == 0


def test_a_tap_a_right_click_and_a_key_turn_a_piece(open_table):
    surface = open_table(rotation=True)
    dealt_turn = surface.table["pieces"][0][2]
    surface.page.mouse.click(*surface.dealt(0))
    surface.page.mouse.click(*surface.dealt(0), button="right")
    surface.drag(surface.dealt(0), surface.home(5), drop=False)
    surface.page.keyboard.press("r")
    surface.page.mouse.up()
    assert surface.pieces()[0][2] == (dealt_turn + 3) % 4


def test_the_keyboard_alone_finishes_a_table_with_rotation(open_table):
    surface = open_table(pieces=6, rotation=True, page_options={"reduced_motion": "reduce"})
    page, said = surface.page, surface.page.locator("[data-announcer=polite]")

    def press(key, answer):
        said.evaluate("element => element.replaceChildren()")
        page.keyboard.press(key)
        expect(said).to_contain_text(answer)
        return [int(number) for number in re.findall(r"-?\d+", said.inner_text())]

    placed = set()
    while len(placed) < 6:
        row, column, *rest = press("n", "Piece of row")
        if (row, column) in placed:
            continue
        placed.add((row, column))
        for _ in range(rest[0] if rest else 0):
            page.keyboard.press("r")
        over_row, over_column = press("Space", "Over row")
        for steps, keys in [(row - over_row, "Up Down"), (column - over_column, "Left Right")]:
            for _ in range(abs(steps)):
                page.keyboard.press(f"Arrow{keys.split()[steps > 0]}")
        page.keyboard.press("Space")
    expect(page.get_by_role("heading", name="Complete!")).to_be_focused()


def test_a_selection_moves_as_one_and_goes_into_a_tray_that_takes_it_along(open_table):
    surface = open_table(page_options={"reduced_motion": "reduce"})
    page = surface.page
    surface.drag_home(0)
    surface.drag_home(5)
    page.keyboard.down("Shift")
    corners = np.add(home_of(surface.table, 11), 20), np.add(home_of(surface.table, 0), -20)
    surface.drag(*(surface.on_screen(*corner) for corner in corners))
    page.keyboard.up("Shift")
    expect(page.get_by_text("2 selected")).to_be_visible()
    surface.drag(surface.home(0), surface.home(3))
    moved = surface.pieces()
    assert moved[0][1] - home_of(surface.table, 0)[1] == moved[5][1] - home_of(surface.table, 5)[1]
    assert moved[0][1] > home_of(surface.table, 0)[1]

    page.get_by_role("button", name="To a tray").click()
    page.get_by_label("New tray's name").fill("<b>Sky")
    with page.expect_response("**/trays"):
        page.keyboard.press("Enter")
    [tray], before = surface.game.fetch()["trays"], surface.pieces()
    assert tray["name"] == "<b>Sky"
    assert all(0 < before[p][0] - tray["x"] < tray["width"] for p in (0, 5))
    x, y = surface.at_rest().on_screen(tray["x"] + 50, tray["y"] + 50)
    with page.expect_response("**/trays"):
        surface.drag((x, y), (x + 30, y + 30))
    shift = surface.game.fetch()["trays"][0]["x"] - tray["x"]
    assert (shift > 0, surface.pieces()[5][0]) == (True, before[5][0] + shift)


def test_a_long_press_selects_and_the_edge_filter_hides_inner_pieces(open_table):
    surface = open_table(touch=True, preferences={"strip": False})
    surface.drag(surface.dealt(0), drop=False)
    expect(surface.page.get_by_text("1 selected")).to_be_visible()
    surface.fingers("touchEnd")
    surface.page.get_by_role("button", name="Edges").tap()
    surface.page.touchscreen.tap(*surface.dealt(1))
    expect(surface.page.get_by_text("2 selected")).to_be_visible()
    # The inner piece is not there, so this tap is on the surface, and ends the selection.
    surface.page.touchscreen.tap(*surface.dealt(4))
    expect(surface.page.locator("[data-part=selection]")).to_be_hidden()


def test_the_view_follows_a_piece_held_at_its_edge(open_table):
    surface = open_table()
    surface.drag(surface.dealt(0), (895, 300), drop=False)
    expect(surface.element).not_to_have_attribute("data-at-rest", "")
    surface.page.mouse.up()
    before = surface.camera[0]
    assert surface.at_rest().camera[0] > before


def test_joined_pieces_show_the_picture_with_no_gap_also_through_a_lost_context(
    open_page, open_table, api, player, work
):
    game = TableGame(api(player), work, cut="wavy")
    game.move(*(move_home(game.table, piece) for piece in range(11)))
    surface = open_table(game=game, preferences={"surface": "ink"})
    page = surface.page
    page.add_init_script(
        """const get = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (kind, options) {
          const context = get.call(this, kind, options);
          if (kind === "webgl2") window.loss = context.getExtension("WEBGL_lose_context");
          return context;
        };"""
    )
    page.reload()
    (left, top), (right, bottom) = surface.ready().home(0), surface.home(8)
    picture = Image.open(io.BytesIO(page.request.get(game.table["pictureUrl"]).body()))
    for painter, then in [("webgl", "loseContext"), ("2d", "restoreContext"), ("webgl", None)]:
        expect(surface.element).to_have_attribute("data-painter", painter)
        drawn = pixels(page, x=left, y=top, width=right - left, height=bottom - top)
        part = picture.resize(drawn.shape[1::-1], box=(210, 157, 1050, 787))
        assert np.abs(drawn - np.asarray(part)).mean() < 9
        # A hairline darkens the picture by at most three quarters. A gap would show the ink.
        assert (drawn.max(axis=2) / np.asarray(part).max(axis=2).clip(60)).min() > 0.2
        if then:
            page.evaluate(f"loss.{then}()")


def test_a_still_table_asks_for_no_frame(open_table):
    surface = open_table()
    surface.drag_home(0, 1)
    surface.pieces()
    # A frame loop that never ends would time this out.
    surface.page.evaluate(
        """async () => {
            const request = requestAnimationFrame;
            let asked = true;
            window.requestAnimationFrame = (draw) => { asked = true; return request(draw); };
            while (asked) {
                asked = false;
                for (let frame = 0; frame < 10; frame++) await new Promise(request);
            }
            document.body.dataset.still = "";
        }"""
    )
    expect(surface.page.locator("body[data-still]")).to_be_attached()


def test_the_scripts_stay_within_their_budget_in_chinese(open_table):
    page = open_table(page_options={"locale": "zh-CN"}).page
    with page.expect_response("**/effects.js") as effects:
        page.get_by_role("button", name="工具").click()
    effects.value.finished()
    expect(page.get_by_role("button", name="按颜色整理")).to_be_visible()
    assert_accessible(page)
    sizes = page.evaluate(
        """performance.getEntriesByType("resource").filter(({name}) => name.endsWith(".js"))
            .map((script) => script.encodedBodySize)"""
    )
    assert 20_000 < sum(sizes) <= TABLE_SCRIPT_BUDGET_BYTES
