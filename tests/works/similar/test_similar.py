import numpy as np
import pytest
from PIL import Image

from support.works import make_work, painting, picture_file
from tests.support.players import error_of
from works.counts import record_play
from works.models import Picture
from works.pictures.geometry import Crop
from works.services import publishing
from works.services.editing import delete_work
from works.services.levels import add_level
from works.services.processing import process_picture
from works.similar import index, ranking
from works.similar.ranking import similar_cards

RED, GREEN, BLUE = (200, 40, 40), (40, 160, 60), (40, 70, 200)


def tinted(colour, seed):
    shades = np.random.default_rng(seed).uniform(0.6, 1.2, (9, 9, 1))
    patches = (shades * colour).clip(0, 255).astype(np.uint8)
    return Image.fromarray(patches).resize((64, 64), Image.Resampling.BICUBIC)


@pytest.fixture
def work_of(make_player, clock):
    author, seeds = make_player(), iter(range(1000))

    def make(title, colour=RED, **details):
        details.setdefault("images", [tinted(colour, next(seeds))])
        return make_work(author, title=title, **details)

    return make


def offered(work, limit=10, **options):
    cards = similar_cards(work_id=work.id, limit=limit, **options)
    return [(card["title"], card["reason"]) for card in cards]


def titles(work, **options):
    return [title for title, _reason in offered(work, **options)]


def test_a_rare_tag_counts_for_more_than_a_common_one(work_of):
    source = work_of("source", RED, tags=["photo", "axolotl"])
    work_of("rare", BLUE, tags=["axolotl"])
    for _ in range(5):
        work_of("common", BLUE, tags=["photo"])
    assert offered(source, 2) == [("rare", "Also tagged axolotl"), ("common", "Also tagged photo")]


def test_untagged_works_match_by_their_look_and_popular_ones_fill_the_rest(work_of, clock):
    source = work_of("source", RED)
    work_of("red", RED)
    record_play(work_of("played", GREEN).id, clock.now)
    work_of("blue", BLUE)
    (first, reason), *rest = offered(source)
    assert (first, reason[:15]) == ("red", "Similar colours")
    assert rest == [("played", "Popular on the plaza"), ("blue", "Popular on the plaza")]


def test_a_private_or_excluded_work_is_never_offered(work_of, clock):
    source, played = work_of("source", tags=["a"]), work_of("in this run", tags=["a"])
    work_of("draft", tags=["a"], published=False)
    work_of("unlisted", tags=["a"], visibility="unlisted")
    removed = work_of("removed", tags=["a"])
    work_of("fine", tags=["a"])
    assert "removed" in titles(source)
    publishing.take_down(work=removed, reason="No", now_ms=clock.now)
    assert titles(source, exclude_ids=[played.id]) == ["fine"]


def test_a_resaved_copy_is_never_offered_but_a_work_that_borrows_a_picture_is(work_of):
    picture = tinted(RED, 5000)
    resaved = Image.open(picture_file(picture.resize((200, 200)), quality=50))
    source = work_of("source", images=[picture])
    work_of("copy", images=[resaved])
    work_of("borrows", images=[tinted(RED, 5001), tinted(RED, 5002), resaved])
    assert titles(source) == ["borrows"]


def test_plain_pictures_of_different_colours_are_not_copies(work_of):
    source = work_of("red", images=[Image.new("RGB", (32, 32), RED)])
    work_of("blue", images=[Image.new("RGB", (32, 32), BLUE)])
    assert titles(source) == ["blue"]


def test_copies_of_one_another_make_way_for_something_else(work_of):
    source = work_of("source", RED)
    for _ in range(2):
        work_of("twin", images=[tinted(RED, 5000)])
    work_of("other", BLUE)
    assert titles(source, limit=3) == ["twin", "other", "twin"]


def test_what_the_player_has_cleared_comes_last(work_of):
    source, cleared = work_of("source", tags=["a"]), work_of("cleared", tags=["a"])
    work_of("new to them", BLUE)
    assert titles(source) == ["cleared", "new to them"]
    assert titles(source, cleared_among=lambda ids: {cleared.id}) == ["new to them", "cleared"]


def test_a_long_climb_does_not_run_out_of_works(work_of, monkeypatch):
    monkeypatch.setattr(ranking, "_SHORTLIST", 2)
    source, *others = [work_of(f"work {number}") for number in range(9)]
    assert titles(source, limit=1, exclude_ids=[work.id for work in others[1:]]) == ["work 1"]


def test_a_new_work_is_offered_at_once_with_its_first_level(work_of):
    source = work_of("source", tags=["a"])
    assert offered(source) == []
    newcomer = work_of("newcomer", images=[tinted(BLUE, 1), tinted(BLUE, 2)], tags=["a"])
    [card] = similar_cards(work_id=source.id, limit=3)
    assert card["firstLevel"]["levelId"] == newcomer.levels.get(position=1).id
    assert set(card["firstLevel"]["grids"]) == set("34567")


def test_a_deleted_work_leads_to_popular_ones(work_of, clock):
    source = work_of("source")
    work_id = source.id
    work_of("other")
    delete_work(work=source, now_ms=clock.now)
    [card] = similar_cards(work_id=work_id, limit=3)
    assert (card["title"], card["reason"]) == ("other", "Popular on the plaza")


def test_a_look_up_reads_few_works_in_few_queries(work_of, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr(index, "LOOK_NEIGHBOURS", 1)
    source = work_of("source", RED)
    work_of("red", RED)
    for _ in range(30):
        work_of("blue", BLUE)
    assert len(index.neighbours(index.features_of(source))) <= 13
    with django_assert_num_queries(6):
        assert titles(source, limit=3)[0] == "red"
    with django_assert_num_queries(1):
        titles(source, limit=3)


def test_only_its_author_may_ask_what_a_draft_is_like(work_of, api, make_player):
    draft = work_of("draft", tags=["a"], published=False)
    other = work_of("other", BLUE, tags=["a"])
    url = f"/api/works/{draft.id}/similar"
    [card] = api(draft.author).get(url).json()["results"]
    assert (card["workId"], card["reason"]) == (other.id, "Also tagged a")
    for outsider in [api(), api(make_player())]:
        assert error_of(outsider.get(url)) == (404, "work_not_found")
    assert api().get(f"/api/works/{other.id}/similar").json() == {"results": [], "next": None}


@pytest.mark.parametrize("is_released", [False, True], ids=["new", "cut by the first release"])
def test_another_crop_of_the_same_photo_is_not_offered(make_player, clock, is_released):
    author = make_player()

    def cropped(title, seed, left, quality=90):
        work = make_work(author, title=title, levels=0, published=False, tags=["sea"])
        file = picture_file(painting(seed, (900, 300)), quality=quality)
        level = add_level(work=work, file=file, crop=Crop(left, 0, 0.3), queue=False, now_ms=0)
        process_picture(picture_id=level.picture_id, now_ms=0)
        if is_released:
            Picture.objects.filter(work=work).update(source_appearance=b"", source_fingerprint=0)
        return publishing.publish(work=work, now_ms=clock.now)

    source = cropped("source", 1, 0)
    cropped("recropped", 1, 0.6, quality=60)
    cropped("another photo", 2, 0)
    assert titles(source) == ["another photo"]
