"""Turns the operator's accent colour into the tokens that replace amber, in both themes."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import ImageColor

DEFAULT = "#ffb84d"
WHITE, BLACK, INK = "#ffffff", "#000000", "#241603"
# WCAG AA for text.
TEXT_CONTRAST = 4.5
# With less, a button fades into the page. The default amber has 1.6 in the light theme.
FILL_CONTRAST = 1.5
SOFT_OPACITY = 0.14


class Theme(NamedTuple):
    """Colours of tokens.css. A test keeps them equal."""

    selector: str
    bg: str
    surface_raised: str
    text: str


DARK = Theme(":root", "#0f111a", "#232738", "#f3efe7")
LIGHT = Theme(':root[data-theme="light"]', "#f7f3ec", "#ede7dc", "#1d1f2d")


def contrast(first: str, second: str) -> float:
    darker, lighter = sorted([_luminance(first), _luminance(second)])
    return (lighter + 0.05) / (darker + 0.05)


def is_usable(accent: str) -> bool:
    stands_out = all(contrast(accent, theme.bg) >= FILL_CONTRAST for theme in (DARK, LIGHT))
    return stands_out and contrast(accent, _label(accent)) >= TEXT_CONTRAST


def nearest_usable(accent: str) -> str:
    pairs = zip(_steps(accent, BLACK), _steps(accent, WHITE), strict=True)
    return next(colour for pair in pairs for colour in pair if is_usable(colour))


def tokens(accent: str, theme: Theme) -> dict[str, str]:
    label = _label(accent)
    # The hardest backgrounds that accented text is on: a raised surface, and a soft badge on it.
    behind = [theme.surface_raised, mix(theme.surface_raised, accent, SOFT_OPACITY)]
    shades = _steps(accent, WHITE if theme is DARK else BLACK)
    text = next(s for s in shades if all(contrast(s, b) >= TEXT_CONTRAST for b in behind))
    return {
        "amber": accent,
        # Away from the label's colour, so that the label gains contrast under the pointer.
        "amber-bright": mix(accent, BLACK if label == WHITE else WHITE, 0.15),
        "amber-text": text,
        "amber-soft": f"{accent}{round(SOFT_OPACITY * 255):02x}",
        "on-amber": label,
        "focus": text,
        "glow": f"{accent}24",
    }


def stylesheet(accent: str) -> str:
    rules = []
    for theme in (DARK, LIGHT):
        lines = "".join(f"  --{name}: {value};\n" for name, value in tokens(accent, theme).items())
        rules.append(f"{theme.selector} {{\n{lines}}}\n")
    return "\n".join(rules)


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def _label(accent: str) -> str:
    return max(INK, WHITE, key=lambda label: contrast(accent, label))


def _steps(colour: str, towards: str) -> Iterator[str]:
    return (mix(colour, towards, step / 50) for step in range(51))


def _luminance(colour: str) -> float:
    channels = (value / 255 for value in ImageColor.getrgb(colour))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
