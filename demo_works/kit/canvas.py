"""A seeded canvas whose short side is 1000 units. It draws oversized, for smooth edges."""

import math
import random
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from demo_works.kit.colour import Field, Gradient, Linear, Paint, Radial, channels, fade, sample
from demo_works.kit.shapes import Point, Points, Shape, curve, oval, poly, ribbon, rotation

OVERSAMPLING = 2
# A very large picture is oversampled less, to save memory.
_MAX_DRAWN_SIDE = 6144
# Radial gradients and blurs are computed at one pixel in this many, then enlarged.
_COARSE = 6

_LEVELS = np.linspace(0, 1, 512)

Box = tuple[int, int, int, int]


class Canvas:
    def __init__(self, size: tuple[int, int], seed: str) -> None:
        self.size = size
        self.width, self.height = (1000 * side / min(size) for side in size)
        oversampling = min(OVERSAMPLING, _MAX_DRAWN_SIDE / max(size))
        self.pixels_per_unit = min(size) * oversampling / 1000
        self.random = random.Random(seed)
        self._matrix: Shape = np.eye(2) * self.pixels_per_unit
        self._offset: Shape = np.zeros(2)
        width, height = (round(side * oversampling) for side in size)
        self._draw_on(Image.new("RGB", (width, height)))

    def rand(self, low: float = 0, high: float = 1) -> float:
        return self.random.uniform(low, high)

    def pick(self, palette: str) -> str:
        return self.random.choice(palette.split())

    def scatter(self, count: int, x0: float, y0: float, x1: float, y1: float) -> list[Point]:
        """Random points in a box, from the top down, so that nearer things are painted later."""
        points = [(self.rand(x0, x1), self.rand(y0, y1)) for _ in range(count)]
        return sorted(points, key=lambda point: point[1])

    def noise(self, size: tuple[int, int], columns: int, rows: int) -> Image.Image:
        """Cloudy grey noise around 128, whose largest features form a grid of columns x rows."""
        total = np.zeros(size[::-1], dtype=np.float32)
        for octave in range(5):
            grid = (columns * 2**octave + 1, rows * 2**octave + 1)
            layer = Image.frombytes("L", grid, self.random.randbytes(grid[0] * grid[1]))
            smooth = np.asarray(layer.resize(size, Image.Resampling.BICUBIC), dtype=np.float32)
            total += (smooth - 128) * 0.55**octave
        return Image.fromarray((128 + total * 0.7).clip(0, 255).astype(np.uint8))

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, angle: float = 0, *, flip: bool = False
    ) -> Iterator[None]:
        """Paint in a figure's own coordinates, with its origin at (x, y)."""
        before = self._matrix, self._offset
        local = np.diag([-scale if flip else scale, scale]) @ rotation(angle)
        self._matrix, self._offset = local @ self._matrix, self._project(np.array([x, y]))
        try:
            yield
        finally:
            self._matrix, self._offset = before

    @contextmanager
    def inside(self, shape: Shape, paint: Paint | None = None) -> Iterator[None]:
        """Fill a shape, then keep what is painted within it."""
        outlines = [self._project(shape)]
        box = self._bounds(outlines) or (0, 0, 1, 1)
        image, offset = self.image, self._offset
        self._draw_on(image.crop(box))
        self._offset = offset - box[:2]
        try:
            if paint:
                self.cover(paint)
            yield
            image.paste(self.image, box, _mask(outlines, box))
        finally:
            self._draw_on(image)
            self._offset = offset

    def cover(self, paint: Paint) -> None:
        """Paint everything, or everything that `inside` allows."""
        box = (0, 0, *self.image.size)
        if isinstance(paint, str):
            self._pen.rectangle(box, fill=channels(paint))
        else:
            self._blend(paint, box, None)

    def fill(self, shapes: Shape | list[Shape], paint: Paint) -> None:
        outlines = [self._project(s) for s in (shapes if isinstance(shapes, list) else [shapes])]
        if isinstance(paint, str):
            for outline in outlines:
                self._pen.polygon(outline.ravel().tolist(), fill=channels(paint))
        elif box := self._bounds(outlines):
            self._blend(paint, box, _mask(outlines, box))

    def dot(self, x: float, y: float, radius: float, paint: Paint) -> None:
        self.fill(oval(x, y, radius), paint)

    def box(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        """A rectangle, several times faster than `fill`. The figure must not be turned."""
        self._pen.rectangle(self._upright(x, y, x + width, y + height), fill=channels(colour))

    def spot(self, x: float, y: float, radius: float, colour: str, *, tall: float = 1) -> None:
        """An oval, several times faster than `fill`. The figure must not be turned."""
        corners = self._upright(x - radius, y - radius * tall, x + radius, y + radius * tall)
        self._pen.ellipse(corners, fill=channels(colour))

    def stroke(self, points: Points, paint: Paint, *widths: float) -> None:
        """A brush stroke that curves through the points, swelling and thinning by `widths`."""
        self.fill(ribbon(curve(points), *widths), paint)

    def line(self, points: Points, colour: str, width: float, *, closed: bool = False) -> None:
        """An even line with straight segments."""
        outline = self._project(poly(points)).tolist()
        pixels = max(1, round(width * math.hypot(*self._matrix[0])))
        path = outline + outline[:1] if closed else outline
        self._pen.line(path, fill=channels(colour), width=pixels)
        if pixels > 4:
            for joint in outline if closed else outline[1:-1]:
                self._pen.circle(joint, pixels / 2 - 0.7, fill=channels(colour))

    def glow(self, x: float, y: float, radius: float, colour: str, strength: float = 1) -> None:
        falloff = " ".join(fade(colour, strength * (1 - i / 8) ** 2.2) for i in range(9))
        if box := self._bounds([self._project(oval(x, y, radius))]):
            self._blend(Radial(x, y, radius, falloff), box, None)

    def soft(self, shapes: Shape | list[Shape], colour: str, blur: float) -> None:
        """A shape out of focus: a shadow, a beam of light, a bank of mist."""
        outlines = [self._project(s) for s in (shapes if isinstance(shapes, list) else [shapes])]
        radius = blur * math.hypot(*self._matrix[0])
        if box := self._bounds(outlines, margin=radius * 3):
            mask = _mask(outlines, box, channels(colour)[3])
            small = mask.reduce(_COARSE).filter(ImageFilter.GaussianBlur(radius / _COARSE))
            mask = small.resize(mask.size, Image.Resampling.BILINEAR)
            self.image.paste(channels(colour)[:3], box, mask)

    def haze(self, shape: Shape, colour: str, columns: int, rows: int) -> None:
        """Soft patches of a colour over a shape, thinning out towards its top and bottom."""
        outlines = [self._project(shape)]
        if box := self._bounds(outlines):
            mask = _mask(outlines, box)
            size = (mask.width // _COARSE + 1, mask.height // _COARSE + 1)
            density = ((np.asarray(self.noise(size, columns, rows)) - 115.0) / 80).clip(0, 1)
            density *= np.sin(np.linspace(0, 3.14, size[1]))[:, None] ** 0.7 * channels(colour)[3]
            drifts = Image.fromarray(density.astype(np.uint8))
            drifts = drifts.resize(mask.size, Image.Resampling.BILINEAR)
            self.image.paste(channels(colour)[:3], box, ImageChops.multiply(mask, drifts))

    def _draw_on(self, image: Image.Image) -> None:
        self.image = image
        self._pen = ImageDraw.Draw(image, "RGBA")

    def _project(self, shape: Shape) -> Shape:
        projected: Shape = shape.dot(self._matrix) + self._offset
        return projected

    def _upright(self, left: float, top: float, right: float, bottom: float) -> list[float]:
        across, down = self._matrix.item(0), self._matrix.item(3)
        x, y = self._offset.tolist()
        if across < 0:
            left, right = right, left
        return [x + left * across, y + top * down, x + right * across, y + bottom * down]

    def _bounds(self, outlines: list[Shape], margin: float = 1) -> Box | None:
        points = np.vstack(outlines)
        left, top = np.maximum(points.min(axis=0) - margin, 0).astype(int).tolist()
        corner = np.minimum(points.max(axis=0) + margin + 1, self.image.size)
        right, bottom = corner.astype(int).tolist()
        return (left, top, right, bottom) if left < right and top < bottom else None

    def _blend(self, gradient: Gradient, box: Box, mask: Image.Image | None) -> None:
        if isinstance(gradient, Linear):
            wash = self._linear_wash(gradient, box)
        else:
            wash = self._radial_wash(gradient, box)
        if any(channels(colour)[3] < 255 for colour in gradient.palette.split()):
            opacity = wash.getchannel("A")
            mask = ImageChops.multiply(mask, opacity) if mask else opacity
        self.image.paste(wash, box, mask)

    def _linear_wash(self, gradient: Linear, box: Box) -> Image.Image:
        """Shear one row of the gradient's colours across the box."""
        left, top, right, bottom = box
        width, height = right - left, bottom - top
        corners = np.array([left, right, left]), np.array([top, top, bottom])
        origin, at_right, at_bottom = gradient.share(*self._unproject(*corners)).tolist()
        dx, dy = at_right - origin, at_bottom - origin
        lowest, span = origin + min(dx, 0) + min(dy, 0), abs(dx) + abs(dy)
        row = Image.fromarray(sample(gradient.palette, lowest + span * _LEVELS[None, :]))
        scale = (row.width - 2) / span
        shear = (dx * scale / width, dy * scale / height, (origin - lowest) * scale + 1, 0, 0, 0.5)
        return row.transform((width, height), Image.Transform.AFFINE, shear)

    def _radial_wash(self, gradient: Radial, box: Box) -> Image.Image:
        left, top, right, bottom = box
        size = (right - left, bottom - top)
        x = np.linspace(left, right, size[0] // _COARSE + 3)[None, :]
        y = np.linspace(top, bottom, size[1] // _COARSE + 3)[:, None]
        coarse = Image.fromarray(sample(gradient.palette, gradient.share(*self._unproject(x, y))))
        # Neighbouring samples differ by a level or two, so a large gradient needs no interpolation.
        smooth = Image.Resampling.BILINEAR if min(size) < 300 else Image.Resampling.NEAREST
        return coarse.resize(size, smooth)

    def _unproject(self, x: Field, y: Field) -> tuple[Field, Field]:
        (a, b), (c, d) = self._matrix.tolist()
        x, y, area = x - self._offset[0], y - self._offset[1], a * d - b * c
        return (x * d - y * c) / area, (y * a - x * b) / area


def _mask(outlines: list[Shape], box: Box, opacity: int = 255) -> Image.Image:
    mask = Image.new("L", (box[2] - box[0], box[3] - box[1]))
    pen = ImageDraw.Draw(mask)
    for outline in outlines:
        pen.polygon((outline - box[:2]).ravel().tolist(), fill=opacity)
    return mask
