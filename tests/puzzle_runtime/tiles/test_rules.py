import json
import random
import subprocess
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzle_runtime.seeds import fnv1a, mulberry32
from puzzle_runtime.tiles.rules import board
from puzzle_runtime.tiles.rules.clock import Clock
from puzzle_runtime.tiles.rules.ladder import rung
from puzzle_runtime.tiles.rules.shuffle import shuffle
from support.programs import ROOT, require_node
from tests.support.runs import solution

VECTORS = json.loads((ROOT / "tests/vectors/jigsaw.json").read_text(encoding="utf-8"))
boards = st.integers(3, 7).flatmap(lambda size: st.permutations(range(size * size)))


def attempt_move(tiles, move):
    try:
        return board.apply_move(tiles, move)
    except board.IllegalMove:
        return None


def random_move(draws, tiles):
    cells = range(-1, len(tiles) + 1)
    if draws.random() < 0.5 and (hint := board.hint(tiles)):  # So that groups form.
        return hint
    kind = draws.choice(["swap", "drag", "drag"])
    return {"kind": kind, "from": draws.choice(cells), "to": draws.choice(cells)}


def test_the_ladder_matches_the_vectors():
    for case in VECTORS["levels"]:
        assert rung(case["levelIndex"]) == (case["gridSize"], case["timeLimitMs"])


def test_the_seeds_match_the_vectors():
    for case in VECTORS["seeds"]:
        assert fnv1a(case["text"]) == case["fnv1a"]
        assert list(islice(mulberry32(case["fnv1a"]), 3)) == case["draws"]


def test_the_shuffles_match_the_vectors():
    for case in VECTORS["shuffles"]:
        assert shuffle(case["gridSize"], case["seed"]) == case["tiles"]


def test_groups_hints_and_moves_match_the_vectors():
    for case in VECTORS["moves"]:
        tiles = case["tiles"]
        pieces = sorted([tiles[cell] for cell in group] for group in board.groups(tiles))
        assert [group for group in pieces if len(group) > 1] == case["groups"]
        assert board.hint(tiles) == case["hint"]
        assert attempt_move(tiles, case["move"]) == case["after"]


@pytest.mark.parametrize("case", VECTORS["clocks"], ids=lambda case: case["name"])
def test_the_clock_matches_the_vectors(case):
    for read in case["reads"]:
        clock, now = Clock.start(case["timeLimitMs"], 0), read["atMs"]
        for at_ms, event in case["events"]:
            if at_ms <= now:
                clock = getattr(clock, event)(at_ms)
        assert read == {
            "atMs": now,
            "status": "failed" if now >= clock.deadline_ms else "playing",
            "remainingMs": clock.at(now).remaining_ms,
            "freezeLeftMs": clock.at(now).freeze_left_ms,
        }


@given(st.integers(3, 7), st.integers(0, 2**32 - 1))
def test_a_deal_has_no_piece_at_home_and_none_joined(size, seed):
    tiles = shuffle(size, seed)
    assert sorted(tiles) == list(range(size * size))
    assert all(piece != cell for cell, piece in enumerate(tiles))
    assert len(board.groups(tiles)) == len(tiles)


@given(boards, st.integers())
def test_any_moves_keep_a_permutation(tiles, seed):
    draws = random.Random(seed)
    for _ in range(40):
        tiles = attempt_move(tiles, random_move(draws, tiles)) or tiles
        assert sorted(tiles) == list(range(len(tiles)))


@given(boards)
def test_following_the_hints_always_solves(tiles):
    assert board.is_cleared(board.replay(tiles, solution(tiles)))


def test_the_clock_agrees_with_counting_every_millisecond():
    for seed in range(40):
        draws = random.Random(seed)
        clock, now = Clock.start(20_000, 0), 0
        remaining, frost, paused = 20_000, 0, False
        for _ in range(25):
            for _ in range(draws.choice([0, 1, 999, 1000, draws.randrange(6000)])):
                now += 1
                if not paused and remaining:
                    frost, remaining = (frost - 1, remaining) if frost else (0, remaining - 1)
            event = draws.choice(["pause", "resume", "resume", "at", "at", "at", "freeze"])
            clock = getattr(clock, event)(now)
            if remaining:
                paused = {"pause": True, "resume": False}.get(event, paused)
                frost += 10_000 * (event == "freeze")
            read = clock.at(now)
            assert (read.remaining_ms, read.freeze_left_ms) == (remaining, frost)
            assert (now >= clock.deadline_ms) == (remaining == 0)


def test_a_clock_read_by_a_server_that_runs_behind_gains_no_time():
    clock = Clock.start(10_000, 0).pause(5000).resume(4990)
    assert clock.at(4000).remaining_ms == 5000
    assert clock.deadline_ms == 10_000


JS_RULES = """
import { readFileSync } from "node:fs";
import { applyMove, hint } from "#js/tiles/rules/board.js";
import { shuffle } from "#js/tiles/rules/shuffle.js";
const games = JSON.parse(readFileSync(0, "utf8")).map(({ size, seed, moves }) => {
  let tiles = shuffle(size, seed);
  return moves.map((move) => {
    const after = applyMove(tiles, move);
    tiles = after ?? tiles;
    return [after, hint(tiles)];
  });
});
console.log(JSON.stringify(games));
"""


def test_python_and_javascript_agree_on_random_games():
    draws, games, expected = random.Random(1), [], []
    for size in [3, 4, 5, 6, 7] * 12:
        seed = draws.getrandbits(32)
        tiles, moves, steps = shuffle(size, seed), [], []
        for _ in range(80):
            moves.append(random_move(draws, tiles))
            after = attempt_move(tiles, moves[-1])
            tiles = after or tiles
            steps.append([after, board.hint(tiles)])
        games.append({"size": size, "seed": seed, "moves": moves})
        expected.append(steps)
    command = [require_node(), "--input-type=module", "--eval", JS_RULES]
    output = subprocess.check_output(command, input=json.dumps(games), text=True, cwd=ROOT)
    assert json.loads(output) == expected
