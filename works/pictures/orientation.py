"""The eight EXIF orientations, applied to boxes so that only the small result is ever turned."""

from dataclasses import dataclass

from PIL import ExifTags, Image

from works.pictures.geometry import Box, Size


@dataclass(frozen=True)
class Orientation:
    """How stored pixels become upright: exchange the axes, then mirror."""

    turn: Image.Transpose | None = None
    swaps_axes: bool = False
    mirrors_x: bool = False
    mirrors_y: bool = False

    def turned_size(self, size: Size) -> Size:
        return (size[1], size[0]) if self.swaps_axes else size

    def stored_box(self, upright: Box) -> Box:
        left, top, right, bottom = upright
        if self.mirrors_x:
            left, right = 1 - right, 1 - left
        if self.mirrors_y:
            top, bottom = 1 - bottom, 1 - top
        return (top, left, bottom, right) if self.swaps_axes else (left, top, right, bottom)

    def upright(self, image: Image.Image) -> Image.Image:
        return image if self.turn is None else image.transpose(self.turn)


_BY_TAG = {
    2: Orientation(Image.Transpose.FLIP_LEFT_RIGHT, mirrors_x=True),
    3: Orientation(Image.Transpose.ROTATE_180, mirrors_x=True, mirrors_y=True),
    4: Orientation(Image.Transpose.FLIP_TOP_BOTTOM, mirrors_y=True),
    5: Orientation(Image.Transpose.TRANSPOSE, swaps_axes=True),
    6: Orientation(Image.Transpose.ROTATE_270, swaps_axes=True, mirrors_x=True),
    7: Orientation(Image.Transpose.TRANSVERSE, swaps_axes=True, mirrors_x=True, mirrors_y=True),
    8: Orientation(Image.Transpose.ROTATE_90, swaps_axes=True, mirrors_y=True),
}


def orientation_of(image: Image.Image) -> Orientation:
    if image.format == "TIFF":  # Pillow turns these itself, and reports the upright size.
        return Orientation()
    try:
        # The base method, because the PNG plugin's own decodes every pixel first.
        tag = Image.Image.getexif(image).get(ExifTags.Base.Orientation, 1)
        return _BY_TAG.get(tag, Orientation())
    except Exception:  # Editors often write broken EXIF into a valid picture.
        return Orientation()
