import json
import random
import subprocess
from itertools import combinations

import pytest

from puzzle_runtime.classic.rules.cut import OFFERED_COUNTS, Cut, cut_for, most_that_fit
from puzzle_runtime.classic.rules.deal import TAB_REACH, deal
from puzzle_runtime.classic.rules.layout import Layout, Move, side_neighbours
from support.programs import ROOT, require

CASES = json.loads((ROOT / "tests/vectors/classic.json").read_text(encoding="utf-8"))["cases"]
PLAY_IN_JAVASCRIPT = """
    import { readFileSync } from "node:fs";
    import { Layout } from "#js/classic/rules/layout.js";
    console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(({ cut, start, moves }) => {
      const layout = new Layout(cut, start);
      return moves.map((move) => [layout.apply(move), layout.pieces()]);
    })));
"""


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_the_vectors(case):
    table = case["table"]
    layout = Layout(Cut(table["cols"], table["rows"], table["cellHeight"]), case["start"])
    for step in case["steps"]:
        layout.apply(Move(**step["move"]))
        assert [list(piece) for piece in layout.pieces()] == step["after"]
        assert layout.is_solved == step["solved"]


def random_game(seed):
    """Most moves land near one place, so that joins, near misses and ties are common."""
    rng = random.Random(seed)
    cut = Cut(rng.randint(2, 6), rng.randint(2, 5), rng.randint(70, 140))
    start = deal(cut, seed=seed, rotation=True).pieces
    layout, moves, states = Layout(cut, start), [], []
    for _ in range(80):
        piece, turn = rng.randrange(cut.pieces), rng.choice([seed % 4] * 5 + [0, 1])
        dx, dy = piece % cut.cols * 100, piece // cut.cols * cut.cell_height
        for _ in range(turn):
            dx, dy = -dy, dx
        x, y = (700 + offset + 5 * rng.randint(-5, 5) for offset in (dx, dy))
        move = Move(piece, x, y, turn, rng.random() < 0.7, rng.choice([None, None, 1, 2]))
        moves.append(move._asdict())
        states.append([layout.apply(move), [list(each) for each in layout.pieces()]])
        if rng.random() < 0.1:
            layout = Layout(cut, layout.pieces())
    size = {"cols": cut.cols, "rows": cut.rows, "cellWidth": 100, "cellHeight": cut.cell_height}
    return {"cut": size, "start": start, "moves": moves}, states


def test_random_games_agree_with_javascript():
    games, expected = zip(*map(random_game, range(120)), strict=True)
    node = [require("node", package="nodejs"), "--input-type=module", "-e", PLAY_IN_JAVASCRIPT]
    output = subprocess.check_output(node, input=json.dumps(games), text=True, cwd=ROOT)
    assert json.loads(output) == list(expected)
    assert max(joins for states in expected for joins, _pieces in states) >= 3


@pytest.mark.parametrize(
    ("wanted", "shape", "cut"),
    [
        (4, (9, 16), (2, 2, 178)),
        (12, (4, 3), (4, 3, 100)),
        (100, (4, 3), (12, 8, 112)),
        (1000, (3, 2), (39, 26, 100)),
        (10_000, (1, 1), (100, 100, 100)),
    ],
)
def test_the_cut(wanted, shape, cut):
    assert cut_for(wanted, shape) == cut


def test_the_most_that_fit_can_be_asked_for():
    assert most_that_fit((1, 1), (240, 240)) == 100
    for source in [(100, 75), (640, 480), (1680, 1260), (4096, 3072)]:
        assert cut_for(most_that_fit((4, 3), source), (4, 3)).fits(source)


@pytest.mark.parametrize("shape", [(1, 1), (16, 9), (9, 16)])
@pytest.mark.parametrize("wanted", [4, 5, *OFFERED_COUNTS[:5]])
def test_a_deal_is_apart_outside_the_frame_and_on_the_table(wanted, shape):
    cut = cut_for(wanted, shape)
    reach = max(100, cut.cell_height) / 2 + TAB_REACH * min(100, cut.cell_height)
    for seed in range(3):
        width, height, pieces = deal(cut, seed=seed, rotation=False)

        def gap(a, b, pieces=pieces):
            return max(abs(pieces[a][0] - pieces[b][0]), abs(pieces[a][1] - pieces[b][1]))

        assert all(gap(a, b) >= 2 * reach for a, b in combinations(range(cut.pieces), 2))
        for piece, (x, y, turn, group) in enumerate(pieces):
            assert (turn, group) == (0, piece)
            assert (reach <= x <= width - reach, reach <= y <= height - reach) == (True, True)
            past_side = abs(x - width / 2) - cut.cols * 50
            past_top = abs(y - height / 2) - cut.rows * cut.cell_height / 2
            assert max(past_side, past_top) >= reach - 1
            assert all(gap(piece, side) > 3 * reach for side in side_neighbours(piece, cut))


def test_a_large_deal_with_rotation_has_every_turn():
    pieces = deal(Cut(100, 100, 100), seed=1, rotation=True).pieces
    assert (len({piece[:2] for piece in pieces}), {p[2] for p in pieces}) == (10_000, {0, 1, 2, 3})
