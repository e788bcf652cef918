import numpy as np
from PIL import Image

from support.tables import home_of
from support.works import painting
from tests.support.tables import TableGame


def test_firefox_finishes_a_table_on_a_2d_canvas(firefox, api, player, work, tmp_path):
    """Headless Firefox has no WebGL2."""
    game = TableGame(api(player), work, pieces=4)
    firefox.sign_in(player)
    firefox.goto("/tables")
    firefox.evaluate("""localStorage.setItem("tilelight:classic", '{"strip": false}')""")
    firefox.goto(f"/tables/{game.id}")
    firefox.wait_for("[data-table][data-playable][data-at-rest][data-painter='2d']")
    surface = "document.querySelector('[data-table]')"
    left, top, scale = map(float, firefox.evaluate(f"{surface}.dataset.camera").split())
    bar = firefox.evaluate(f"{surface}.getBoundingClientRect().top")

    def on_screen(x, y):
        return {"x": (x - left) * scale, "y": bar + (y - top) * scale}

    firefox.screenshot(tmp_path / "dealt.png")
    drawn = Image.open(tmp_path / "dealt.png").convert("RGB")
    colour = drawn.getpixel(tuple(on_screen(*game.table["pieces"][0][:2]).values()))
    assert np.abs(np.subtract(colour, painting(1).getpixel((60, 60)))).max() < 30

    for piece, (x, y, *_) in enumerate(game.table["pieces"]):
        firefox.drag(on_screen(x, y), on_screen(*home_of(game.table, piece)))
    firefox.wait_for("[data-table][data-status=solved][data-saved]")
    assert game.fetch()["status"] == "solved"
