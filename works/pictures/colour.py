"""Any pixel format and ICC profile to opaque 8-bit sRGB."""

import io

import numpy as np
from PIL import Image, ImageCms

from works.pictures.code_points import CodePoints

PLAIN_MODES = ("RGB", "L", "CMYK")


def to_eight_bit(image: Image.Image) -> Image.Image:
    """The same pixels in a mode that can be resampled: RGB, RGBA, L, LA or CMYK."""
    if image.mode.startswith("I") or image.mode == "F":
        return _deep_grey_to_eight_bit(image)
    grey = image.mode in ("1", "L", "LA", "La")
    if image.has_transparency_data:
        return image.convert("LA" if grey else "RGBA")
    return image if image.mode in PLAIN_MODES else image.convert("L" if grey else "RGB")


def to_srgb(
    image: Image.Image, icc_profile: bytes | None, code_points: CodePoints | None
) -> Image.Image:
    """Convert an image from `to_eight_bit`, with transparency on white and no metadata."""
    alpha = None
    if image.mode in ("RGBA", "LA"):
        alpha = image.getchannel("A")
        image = image.convert(image.mode[:-1])
    if icc_profile:
        image = _through_profile(image, icc_profile)
    if image.mode != "RGB":
        image = image.convert("RGB")
    if code_points and not icc_profile:
        image = code_points.to_srgb(image)
    if alpha is not None:
        image = Image.composite(image, Image.new("RGB", image.size, "white"), alpha)
    image.info = {}
    return image


def _deep_grey_to_eight_bit(image: Image.Image) -> Image.Image:
    values = np.asarray(image)
    white = 1.0 if image.mode == "F" else 65535.0
    scaled = np.nan_to_num(values.astype(np.float32)) * (255 / white)
    grey = Image.fromarray(scaled.clip(0, 255).round().astype(np.uint8))
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(values != image.info["transparency"]))
    return grey


def _through_profile(image: Image.Image, icc_profile: bytes) -> Image.Image:
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(icc_profile))
        if (profile.profile.profile_description or "").startswith("sRGB IEC61966"):
            return image
        space = profile.profile.xcolor_space.strip()
        if space == "RGB" and image.mode == "L":
            image = image.convert("RGB")
        # Pillow returns grey palettes, and 16-bit grey with alpha, as RGB.
        elif (
            space == "GRAY" and image.mode == "RGB" and not np.ptp(np.asarray(image), axis=2).any()
        ):
            image = image.convert("L")
        srgb = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, profile, srgb, outputMode="RGB") or image
    except (ImageCms.PyCMSError, OSError, TypeError, ValueError):
        # Like a browser, show the pixels as they are when the profile is broken or does not fit.
        return image
