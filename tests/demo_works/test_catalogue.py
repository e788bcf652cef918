from itertools import combinations

import numpy as np
import pytest

from demo_works.catalogue import CATALOGUE
from works.models import MAX_ALT_TEXT, MAX_SUMMARY, MAX_TITLE
from works.pictures.appearance import are_near_duplicates, fingerprint
from works.pictures.geometry import BOARD_SIZES, GRIDS
from works.pictures.look_alikes import look_alike_pieces
from works.tags import normalise_tags

LEVELS = [level for work in CATALOGUE for level in work.levels]

# One worker paints the pictures, once.
pytestmark = pytest.mark.xdist_group("demo")


def sample_size(work):
    """The size at which the picture pipeline compares tiles."""
    width, height = BOARD_SIZES[work.aspect]
    return width // 3, height // 3


@pytest.fixture(scope="module")
def pictures():
    return {
        level.key: level.paint(sample_size(work)) for work in CATALOGUE for level in work.levels
    }


def test_there_are_enough_works_and_one_climbs_the_whole_ladder():
    assert len({work.key for work in CATALOGUE}) == len(CATALOGUE) >= 6
    assert len({level.key for level in LEVELS}) == len(LEVELS) >= 24
    assert len(CATALOGUE[0].levels) == 10
    assert {work.aspect for work in CATALOGUE} >= {"1:1", "4:3", "3:4"}


def test_every_work_and_level_is_described_within_the_limits():
    for work in CATALOGUE:
        assert 0 < len(work.title) <= MAX_TITLE
        assert 0 < len(work.summary) <= MAX_SUMMARY
        assert normalise_tags(work.tags) == list(work.tags)
    for level in LEVELS:
        assert 0 < len(level.title) <= MAX_TITLE
        assert 40 < len(level.alt_text) <= MAX_ALT_TEXT


def test_every_work_shares_tags_with_enough_others_to_fill_the_handoff():
    for work in CATALOGUE:
        related = [other for other in CATALOGUE if set(other.tags) & set(work.tags)]
        assert len(related) - 1 >= 3, work.key


def test_no_picture_has_look_alike_tiles_at_any_grid(pictures):
    alike = {
        (key, grid): pieces
        for key, picture in pictures.items()
        for grid in GRIDS
        if (pieces := look_alike_pieces(picture, grid))
    }
    assert alike == {}


def test_every_one_of_the_large_pictures_ten_thousand_pieces_has_detail():
    [work] = [work for work in CATALOGUE if work.size]
    assert (work.aspect, max(work.size)) == ("3:2", 4096)
    grey = np.asarray(work.levels[0].paint(work.size).convert("L"))
    pieces = grey[: 82 * 33, : 124 * 33].reshape(82, 33, 124, 33)
    assert pieces.std(axis=(1, 3)).min() > 4  # A plain area, with only the paper's grain, has 2.


def test_no_two_levels_are_near_duplicates(pictures):
    prints = {key: fingerprint(picture) for key, picture in pictures.items()}
    twins = [
        (a, b) for a, b in combinations(prints, 2) if are_near_duplicates(prints[a], prints[b])
    ]
    assert twins == []


@pytest.mark.parametrize("work", CATALOGUE[:2], ids=lambda work: work.key)
def test_a_level_is_painted_the_same_every_time(work, pictures):
    level = work.levels[0]
    again = level.paint(sample_size(work))
    assert (again.mode, again.size) == ("RGB", sample_size(work))
    assert np.array_equal(again, pictures[level.key])
