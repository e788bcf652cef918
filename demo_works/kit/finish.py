"""Effects on the whole canvas: reflections, and the final resize and texture."""

import math

from PIL import Image, ImageChops, ImageFilter

from demo_works.kit.canvas import Canvas


def reflect(c: Canvas, waterline: float, ripple: float = 6, stretch: float = 1) -> None:
    """Mirror what stands above the waterline into rippling water below it."""
    image, top = c.image, round(waterline * c.pixels_per_unit)
    for row in range(top, image.height):
        depth = (row - top) / c.pixels_per_unit
        phase = 9 * math.sqrt(depth + 6)
        wave = math.sin(phase) * math.sin(phase * 0.31) + 0.6 * math.sin(phase * 0.57)
        shift = round(wave * ripple * (0.5 + depth / 130))
        source = min(top - 1, max(0, round(top - 1 - (row - top) / stretch + shift * 0.5)))
        strip = image.crop((0, source, image.width, source + 1))
        # The unshifted copy fills the gap that the shifted one leaves at the edge.
        image.paste(strip, (0, row))
        image.paste(strip, (shift, row))


def finish(c: Canvas) -> Image.Image:
    """Resize the canvas to its final size, and add a little glow and paper grain."""
    picture = c.image.resize(c.size, Image.Resampling.HAMMING)
    highlights = picture.reduce(6).point([max(0, value - 165) // 3 for value in range(256)] * 3)
    bloom = highlights.filter(ImageFilter.GaussianBlur(4)).resize(c.size, Image.Resampling.BILINEAR)
    picture = ImageChops.screen(picture, bloom)
    mottle = c.noise((c.size[0] // 3, c.size[1] // 3), 14, 14).resize(c.size)
    tooth = Image.frombytes("L", c.size, c.random.randbytes(c.size[0] * c.size[1]))
    paper = Image.blend(mottle, tooth, 0.5).point(lambda value: 124 + (value - 128) // 8)
    return ImageChops.overlay(picture, paper.convert("RGB"))
