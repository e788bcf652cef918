"""The specimen page: every token and component in both themes, from the real CSS."""

import re
from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from tilelight.site import accent, identity

_TOKEN = re.compile(r"^ +--([\w-]+):\s+([^;]+);", re.MULTILINE)


@require_safe
def specimen(request: HttpRequest) -> HttpResponse:
    kinds: dict[str, list[tuple[str, str]]] = {}
    for name, value in _tokens().items():
        kinds.setdefault(_kind(name, value), []).append((name, value))
    context = {
        "tokens": kinds,
        "icons": re.findall(r'<symbol id="([\w-]+)"', _static_text("icons/shell.svg")),
        "themes": ["dark", "light"],
    }
    return render(request, "site/specimen.html", context)


@require_safe
@cache_control(no_cache=True)
def specimen_tokens(request: HttpRequest) -> HttpResponse:
    """The tokens, moved from the page's root to its two panels, and a rule for each sample."""
    colour = identity.current().accent
    css = _static_text("css/tokens.css") + (accent.stylesheet(colour) if colour else "")
    css = css.replace(":root", ".specimen")
    css += "".join(f'[data-token="{name}"] {{ --sample: var(--{name}); }}\n' for name in _tokens())
    return HttpResponse(css, "text/css")


def _tokens() -> dict[str, str]:
    """Each token with its first value, which is the dark theme's."""
    tokens: dict[str, str] = {}
    for name, value in _TOKEN.findall(_static_text("css/tokens.css")):
        tokens.setdefault(name, " ".join(value.split()))
    return tokens


def _kind(name: str, value: str) -> str:
    if value.startswith(("#", "rgb", "color-mix")):
        return "colour"
    prefix = name.partition("-")[0]
    return prefix if prefix in {"shadow", "text", "space", "radius"} else "other"


@cache
def _static_text(name: str) -> str:
    return (settings.RESOURCES_DIR / "static" / name).read_text(encoding="utf-8")
