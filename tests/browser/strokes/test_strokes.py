import pytest
from playwright.sync_api import expect

from support.programs import wait_until
from tests.support.axe import assert_accessible
from tests.support.modes import assert_unmounts_cleanly, go_offline_and_reload, wait_for_mode
from tests.support.strokes import HEX_WALLS, NUMBER_STROKE, StrokeGame
from tilelight.shell.models import Bucket

both_games = pytest.mark.parametrize("mode_id", [NUMBER_STROKE, HEX_WALLS])
LARGEST = {NUMBER_STROKE: "advanced-10", HEX_WALLS: "main-10"}


@pytest.fixture
def play(open_page, site):
    def start(mode_id, player=None, **device):
        usual = {"touch": True, "service_workers": "block", "reduced_motion": "reduce"}
        return StrokeGame(open_page(player, **usual | device), site, mode_id)

    return start


def reload(game):
    game.page.reload()
    wait_for_mode(game.page)


@both_games
def test_a_finger_solves_a_level_and_a_reload_finds_it_and_the_path_begun(play, mode_id):
    game = play(mode_id, reduced_motion="no-preference")
    game.drag(game.solution)
    game.expect_solved()
    game.button("Next level").tap()
    game.level = game.levels[1]
    game.drag(game.solution[:4], ending="touchCancel")
    game.expect_filled(4)

    reload(game)
    expect(game.page.get_by_role("heading", level=1)).to_have_text("Level 2")
    game.expect_filled(4)
    game.button("All levels").tap()
    expect(game.button("Level 1, solved with a star")).to_be_visible()
    expect(game.button("Level 2")).to_be_focused()
    art = game.button("Level 1, solved with a star").locator(".level-card__art path")
    steps = len(game.levels[0]["solution"]) - 1
    assert art.evaluate("path => path.getTotalLength()") == pytest.approx(steps, abs=0.01)


@both_games
def test_the_keyboard_solves_a_level_and_each_step_is_announced(play, mode_id):
    game = play(mode_id, touch=False, size=(1440, 900))
    game.type_steps(game.solution[:3])
    expect(game.spoken).to_contain_text(f"3 of {len(game.solution)} filled.")
    game.type_steps([game.solution[2], game.solution[1]])
    game.expect_filled(2)
    game.type_steps(game.solution[1:])
    game.expect_solved()
    game.page.keyboard.press("Enter")
    expect(game.page.get_by_role("heading", level=1)).to_have_text("Level 2")
    expect(game.page.get_by_role("application")).to_be_focused()


@both_games
def test_dragging_back_undo_reset_and_hint_on_the_largest_board(play, mode_id):
    game = play(mode_id, size=(360, 640))
    game.choose(LARGEST[mode_id])
    path = game.solution
    game.drag([*path[:9], path[7], path[6]])
    game.expect_filled(7)
    game.drag(path[6:12])
    game.expect_filled(12)
    for name, filled in [("Undo", 7), ("Reset", 1), ("Undo", 7), ("Hint", 8)]:
        game.button(name).tap()
        game.expect_filled(filled)
    reload(game)
    game.drag(path[7:])
    game.expect_solved(star=False)
    expect(game.button("Next level")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("mode_id", "theme"), [(NUMBER_STROKE, "light"), (HEX_WALLS, "dark")])
def test_offline_and_after_twenty_clean_mounts_a_game_plays_and_passes_axe(play, mode_id, theme):
    game = play(mode_id, service_workers="allow", color_scheme="light")
    go_offline_and_reload(game.page)
    expect(game.page.locator(".stroke-tile").last).to_have_css("fill", "rgb(255, 253, 249)")
    game.page.emulate_media(reduced_motion="no-preference")
    assert_unmounts_cleanly(game.page)
    game.page.emulate_media(reduced_motion="reduce", color_scheme=theme)
    expect(game.page.locator("html")).to_have_attribute("data-theme", theme)
    assert_accessible(game.page)
    game.drag(game.solution)
    game.expect_solved()
    assert_accessible(game.page)
    game.button("All levels").tap()
    assert_accessible(game.page)


@both_games
def test_levels_solved_on_two_devices_merge(play, make_player, mode_id):
    player = make_player()
    phone, tablet = play(mode_id, player), play(mode_id, player)
    tablet.choose(tablet.levels[1]["id"])
    for game in (phone, tablet):
        game.drag(game.solution)
        game.expect_solved()
    wait_until(lambda: any(b.saves_json.count('"mark":2') == 2 for b in Bucket.objects.all()))
    phone.button("All games").tap()
    phone.page.wait_for_url("**/modes")
    phone.page.go_back()
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("Level 3")
    phone.button("All levels").tap()
    expect(phone.page.get_by_role("button", name="solved with a star")).to_have_count(2)


def test_number_stroke_explains_the_order_fills_a_flick_and_marks_an_open_ends_colour(play):
    game = play(NUMBER_STROKE)
    game.drag([[0, 0], [1, 0]])
    expect(game.message).to_have_text("Not yet: 2 comes first.")
    game.expect_filled(1)
    game.drag(game.level["numbers"])
    game.expect_solved()

    game.choose("parity-02")
    expect(game.page.locator(".chessboard__mark").first).to_be_hidden()
    game.button("Colours").tap()
    expect(game.message).to_contain_text("must end on a tinted cell")
    row, col = game.solution[-1]
    expect(
        game.page.locator(f".chessboard__mark[transform='translate({col} {row})']")
    ).to_be_visible()
    game.drag(game.solution)
    game.expect_solved()


def test_hex_walls_are_drawn_where_they_block_and_a_turner_blocks_until_turned(play):
    game = play(HEX_WALLS)
    game.choose("main-10")
    # Each wall is one side of a hexagon, so its middle lies half a side into its own length.
    drawn = game.page.locator(".hex-wall").evaluate_all("""paths => paths.flatMap((path) => {
      const side = 1 / Math.sqrt(3), { e, f } = path.parentNode.transform.baseVal[0].matrix;
      return Array.from({ length: Math.round(path.getTotalLength() / side) }, (_, index) => {
        const { x, y } = path.getPointAtLength((index + 0.5) * side);
        return [Math.round(4 * (x + e)), Math.round(4 * side * (y + f))];
      });
    })""")
    edges = [[2 * (q + p) + r + s, r + s] for (q, r), (p, s) in game.level["walls"]]
    assert sorted(drawn) == sorted(edges)

    for draw, turn in [
        (game.drag, lambda turner: game.drag([turner])),
        (game.type_steps, lambda _: game.page.keyboard.press("Space")),
    ]:
        game.choose("turning-01")
        turner = game.level["turners"][0]
        at = game.solution.index(turner)
        draw(game.solution[: at + 1])
        expect(game.message).to_contain_text("Tap the cell with the arrow")
        game.expect_filled(at)
        for _ in range(4):
            turn(turner)
        expect(game.spoken).to_contain_text("Turner at row 2, cell 2.")
        draw(game.solution[at - 1 :])
        game.expect_solved()
