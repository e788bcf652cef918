import io

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw

from support.works import painting, picture_file
from tests.works.samples import YELLOW, assert_close, quarters, swapped_rgb_profile
from works.pictures import appearance
from works.pictures.cutting import cut, cut_large
from works.pictures.geometry import GRIDS, GUTTER_PX, Crop, centred_crop, check_crop
from works.pictures.inspection import Limits
from works.pictures.look_alikes import look_alike_pieces
from works.pictures.problems import BadPicture, Problem
from works.pictures.sheets import tile_sheet


def opened(data):
    return Image.open(io.BytesIO(data))


@pytest.mark.parametrize(
    ("aspect", "size"), [("1:1", (1260, 1260)), ("4:3", (1680, 1260)), ("3:4", (1260, 1680))]
)
def test_the_board_takes_the_crops_shape_and_every_grid_gets_a_sheet(aspect, size):
    result = cut(picture_file(quarters((800, 800))), aspect=aspect, crop=Crop(0.6, 0.55, 0.3))
    board = opened(result.picture)
    assert board.size == size
    assert_close(np.array(board.getextrema()).T, [YELLOW, YELLOW])
    assert {grid: opened(sheet).size for grid, sheet in result.sheets.items()} == {
        grid: (size[0] + 4 * grid, size[1] + 4 * grid) for grid in range(3, 8)
    }


@pytest.mark.parametrize("grid", GRIDS)
def test_each_cell_of_a_sheet_is_its_tile_with_the_edges_extruded(grid):
    pixels = np.random.default_rng(grid).integers(0, 256, (420, 840, 3), dtype=np.uint8)
    sheet = np.asarray(tile_sheet(Image.fromarray(pixels), grid))

    def cells(array):
        return [cell for row in np.vsplit(array, grid) for cell in np.hsplit(row, grid)]

    ring = ((GUTTER_PX, GUTTER_PX), (GUTTER_PX, GUTTER_PX), (0, 0))
    for tile, cell in zip(cells(pixels), cells(sheet), strict=True):
        assert np.array_equal(cell, np.pad(tile, ring, mode="edge"))


@pytest.mark.parametrize("aspect", ["9:16", "2:3", "3:2", "16:9"])
def test_a_long_shape_has_whole_tiles_and_keeps_all_of_the_picture(aspect):
    across, down = map(int, aspect.split(":"))
    image = quarters((across * 120, down * 120))
    result = cut(picture_file(image), aspect=aspect)
    board = opened(result.picture)
    assert board.width * down == board.height * across
    for grid, data in result.sheets.items():
        sheet = opened(data)
        assert sheet.width % grid == sheet.height % grid == 0
        assert_close(np.array(sheet.size) - 2 * GUTTER_PX * grid, board.size, tolerance=2)
        assert_close(sheet.getpixel((sheet.width - 1, sheet.height - 1)), YELLOW)


def test_nothing_that_is_served_carries_metadata():
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "secret"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N"}
    metadata = {"exif": exif, "comment": "secret", "xmp": b"secret"}
    file = picture_file(icc_profile=swapped_rgb_profile(), **metadata)
    result = cut(file, with_overview=True)
    for data in [result.picture, result.cover, result.overview, *result.sheets.values()]:
        assert [marker for marker, _ in opened(data).applist] == ["APP0"]
        assert b"secret" not in data


def test_the_large_picture_shows_the_boards_crop_with_the_detail_that_the_board_lacks():
    image = painting(1, (4000, 3000))
    ImageDraw.Draw(image).rectangle((2000, 1500, 2063, 1563), fill="white")
    for x in range(2000, 2064, 2):
        ImageDraw.Draw(image).line((x, 1500, x, 1563), fill="black")
    file, crop = picture_file(image, comment="secret", quality=95), Crop(0.1, 0.1, 0.65)
    large = opened(cut_large(file, aspect="1:1", crop=crop, limits=Limits(), size=(2600, 2600)))
    assert (large.size, [marker for marker, _ in large.applist]) == ((2600, 2600), ["APP0"])
    assert_close(large.resize((20, 20)), opened(cut(file, crop=crop).picture).resize((20, 20)))
    assert np.asarray(large.crop((1610, 1210, 1650, 1250))).std() > 100


def test_the_default_crop_is_the_largest_centred_one():
    assert centred_crop((800, 400), "1:1") == Crop(0.25, 0, 0.5)
    assert centred_crop((400, 600), "4:3") == Crop(0, 0.25, 1)


@pytest.mark.parametrize(
    ("crop", "problem"),
    [
        (Crop(0.6, 0, 0.5), Problem.CROP_OUTSIDE),
        (Crop(0, 0.1, 0.5), Problem.CROP_OUTSIDE),
        (Crop(-0.1, 0, 0.5), Problem.CROP_OUTSIDE),
        (Crop(0, 0, 0), Problem.CROP_OUTSIDE),
        (Crop(0, 0, 1e308), Problem.CROP_OUTSIDE),
        (Crop(0, 0, 0.1), Problem.CROP_TOO_SMALL),
    ],
)
def test_a_crop_must_lie_inside_the_picture(crop, problem):
    with pytest.raises(BadPicture) as refused:
        check_crop(crop, (800, 400), "1:1")
    assert refused.value.problem == problem


def test_a_crop_rounded_past_the_edge_is_moved_back_in():
    crop = Crop(0.34, 0, 0.67)
    check_crop(crop, (600, 400), "1:1")
    assert opened(cut(picture_file(quarters((600, 400))), crop=crop).picture).size == (1260, 1260)


def test_tiles_of_plain_sky_look_alike_but_not_the_one_with_a_bird():
    board = painting(3, (420, 420))
    draw = ImageDraw.Draw(board)
    draw.rectangle((0, 0, 420, 139), fill=(130, 180, 240))
    assert look_alike_pieces(board, 3) == [0, 1, 2]
    draw.ellipse((200, 60, 216, 72), fill="black")
    assert look_alike_pieces(board, 3) == [0, 2]
    assert look_alike_pieces(painting(3, (420, 420)), 7) == []


def test_appearance_puts_like_colours_and_textures_nearer():
    def look(colour, noise):
        grain = np.random.default_rng(sum(colour)).normal(0, noise, (128, 128, 1))
        pixels = (np.array(colour) + grain).clip(0, 255).astype(np.uint8)
        return appearance.appearance_vector(Image.fromarray(pixels))

    grass = look((60, 140, 60), 25)
    assert len(grass) == appearance.VECTOR_LENGTH
    moss, felt, brick = look((70, 135, 55), 25), look((60, 140, 60), 0), look((170, 60, 50), 25)
    scores = [appearance.similarity(grass, other) for other in (moss, felt, brick)]
    assert scores == sorted(scores, reverse=True)


def test_a_resaved_copy_is_a_near_duplicate_and_other_pictures_are_not():
    first = appearance.fingerprint(painting(1))
    copy = Image.open(picture_file(painting(1).resize((500, 500)), quality=30))
    assert appearance.are_near_duplicates(first, appearance.fingerprint(copy))
    others = [appearance.fingerprint(painting(seed)) for seed in range(2, 30)]
    assert not any(appearance.are_near_duplicates(first, other) for other in others)
