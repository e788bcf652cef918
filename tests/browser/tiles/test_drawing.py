"""What the board and the page around it look like, to eyes and to screen readers."""

import io

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from support.works import make_work
from tests.support.axe import assert_accessible
from tests.support.board import ALMOST_CLEARED, WITH_PAIR, Board

RED = (200, 30, 30)


@pytest.mark.parametrize(("width", "ratio"), [(391, 1), (377, 1.25), (412, 2.625)])
def test_joined_pieces_have_no_seam_and_others_a_gap(start_game, make_player, width, ratio):
    plain = Image.new("RGB", (240, 240), RED)
    work = make_work(make_player(), images=[plain], with_files=True)
    game = start_game(ALMOST_CLEARED, work=work, size=(width, 701), device_scale_factor=ratio)
    shot = Image.open(io.BytesIO(game.board.element.screenshot())).convert("RGB")
    off_colour = np.abs(np.asarray(shot).astype(int) - RED).max(axis=2) > 8
    side = len(off_colour)

    # These lines pass below and beside the look-alike marks, which a plain picture has everywhere.
    def crosses_a_line(pixels):
        return pixels[side // 12 : -side // 12].any()

    assert not crosses_a_line(off_colour[side // 4])
    assert not crosses_a_line(off_colour[:, side * 3 // 10])
    assert crosses_a_line(off_colour[side * 11 // 12])
    assert off_colour[side // 20, side // 20], "the first tile has its mark"


def test_a_lifted_group_leaves_no_trace_in_its_cells(start_game, make_player):
    work = make_work(make_player(), images=[Image.new("RGB", (240, 240), RED)], with_files=True)
    game = start_game(WITH_PAIR, work=work, size=(377, 701), device_scale_factor=1.25)
    centres = game.board.centres()
    game.board.carry(centres[0], centres[6])
    shot = np.asarray(Image.open(io.BytesIO(game.board.element.screenshot())).convert("RGB"))
    cell = len(shot) // 3
    vacated = shot[1 : cell - 1, 1 : 2 * cell - 1].astype(int)
    well = vacated[cell // 2, cell // 2]
    vacated[:4, :4] = well  # The page shows past the well's rounded corner.
    assert np.abs(vacated - well).max() <= 8
    assert tuple(shot[cell // 2, cell * 5 // 2]) == pytest.approx(RED, abs=8)


def test_a_wide_picture_keeps_its_shape_and_a_merge_flashes_once(start_game, make_player):
    work = make_work(make_player(), levels=1, aspect="4:3", with_files=True)
    game = start_game([1, 0, 2, 3, 4, 5, 6, 8, 7], work=work)
    box = game.board.element.bounding_box()
    assert box["width"] / box["height"] == pytest.approx(4 / 3, abs=0.01)

    game.page.evaluate(
        """() => {
            window.flashes = 0;
            new MutationObserver((changes) => {
                for (const change of changes) window.flashes += change.addedNodes.length;
            }).observe(document.querySelector(".board-flashes"), {childList: true});
        }"""
    )
    game.board.drag(0, 1)
    expect(game.page.locator(".board-pieces canvas")).to_have_count(1)
    game.board.swap(0, 7)
    expect(game.page.locator(".board-pieces canvas")).to_have_count(1)
    assert game.page.evaluate("flashes") == 1


def test_a_board_repainted_move_by_move_looks_like_one_painted_afresh(start_game):
    game = start_game([0, 1, 2, 3, 8, 5, 7, 6, 4], reduced_motion="reduce")
    dealt = game.painted()
    game.board.drag(4, 7)
    game.board.swap(5, 8)
    game.board.drag(6, 4)
    repainted = game.painted()
    game.page.reload()
    game.board.ready()
    assert game.painted() == repainted != dealt


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_axe_finds_no_serious_violation_in_any_state(start_game, make_player, clock, theme):
    work = make_work(make_player(), levels=1, tags=["reef"], with_files=True)
    make_work(make_player(), levels=1, tags=["reef"], with_files=True)
    game = start_game(ALMOST_CLEARED, work=work, color_scheme=theme, reduced_motion="reduce")
    page = game.page
    game.ask_for("Freeze")
    assert_accessible(page)
    game.confirm()
    game.board.ready()
    assert_accessible(page)
    page.get_by_role("button", name="Pause").click()
    expect(game.button("Resume")).to_be_visible()
    assert_accessible(page)
    game.button("Resume").click()
    clock.advance(20_000)
    game.board.solve()
    expect(game.button("Keep climbing")).to_be_visible()
    assert_accessible(page)

    game.button("Keep climbing").click()
    game.board.ready()
    clock.advance(300_000)
    game.level()
    expect(page.get_by_role("dialog", name="Time is up")).to_be_focused()
    assert_accessible(page)
    page.goto(f"/works/{work.id}/relaxed")
    Board(page).ready()
    assert_accessible(page)
