"""A gift's two files. The upload itself, and its name, are never stored."""

from collections.abc import Sequence
from typing import IO, NamedTuple

from PIL import Image

from community.gifts.models import Gift
from works.pictures.cutting import encode
from works.pictures.decoding import decode
from works.pictures.geometry import (
    BOARD_SIZES,
    NEAREST_ASPECT,
    Size,
    centred_crop,
    chosen_aspect,
    fitted_box,
)
from works.pictures.look_alikes import look_alike_pieces
from works.pictures.problems import BadPicture
from works.pictures.sheets import tile_sheet
from works.refusals import picture_limits, refusal_for
from works.services import cleanup
from works.services.storing import inspected

GRID = 4
# The shuffled tiles. Both puzzles load this, so no address shows the picture before it is solved.
SHEET = "sheet"
WHOLE = "picture"
_FOLDER = "gifts"


class GiftPicture(NamedTuple):
    size: Size
    parts: dict[str, bytes]
    look_alikes: list[int]


def cut_picture(file: IO[bytes], tiles: Sequence[int]) -> GiftPicture:
    """In the shape nearest to the picture's own. Raises a `Refusal` for a bad file."""
    aspect = chosen_aspect(NEAREST_ASPECT, inspected(file).size)
    width, height = (side - side % GRID for side in BOARD_SIZES[aspect])
    file.seek(0)
    try:
        with decode(file, picture_limits(), aspect, None) as source:
            box = fitted_box(centred_crop(source.size, aspect), source.size, aspect)
            whole = source.view(box, (width, height))
    except BadPicture as bad:
        raise refusal_for(bad.problem) from bad
    parts = {WHOLE: encode(whole), SHEET: encode(tile_sheet(_shuffled(whole, tiles), GRID))}
    return GiftPicture(whole.size, parts, look_alike_pieces(whole.reduce(3), GRID))


def file_name(gift_id: str, part: str) -> str:
    return f"{_FOLDER}/{gift_id[:2]}/{gift_id}.{part}.jpg"


def file_names(gift_id: str) -> list[str]:
    return [file_name(gift_id, part) for part in (SHEET, WHOLE)]


def delete_orphaned_files(*, now_ms: int) -> int:
    def names_in_use(ids: set[str]) -> set[str]:
        gift_ids = Gift.objects.filter(id__in=ids).values_list("id", flat=True)
        return {name for gift_id in gift_ids for name in file_names(gift_id)}

    return cleanup.delete_orphans_in(_FOLDER, names_in_use, now_ms)


def _shuffled(whole: Image.Image, tiles: Sequence[int]) -> Image.Image:
    width, height = whole.width // GRID, whole.height // GRID
    shuffled = Image.new("RGB", whole.size)
    for cell, piece in enumerate(tiles):
        left, top = piece % GRID * width, piece // GRID * height
        tile = whole.crop((left, top, left + width, top + height))
        shuffled.paste(tile, (cell % GRID * width, cell // GRID * height))
    return shuffled
