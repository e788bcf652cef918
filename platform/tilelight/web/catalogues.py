"""Serves the scripts' translations: all of them, or the part that the play page can need."""

from functools import cache
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.i18n import JavaScriptCatalog

# With the small games' own folders, these hold more than half of the text.
_NEVER_ON_THE_PLAY_PAGE = ("studio/", "strokes/", "shell/modes/")


class _PlayCatalog(JavaScriptCatalog):
    def get_catalog(self) -> dict[str, Any]:
        # A key is the text as the source spells it, after its context and "\x04" if it has one.
        everything, source = super().get_catalog(), _play_source()
        return {key: text for key, text in everything.items() if key.split("\x04")[-1] in source}


@cache
def _play_source() -> str:
    root = settings.RESOURCES_DIR / "static/js"
    return "".join(
        path.read_text(encoding="utf-8")
        for path in root.rglob("*.js")
        if not path.relative_to(root).as_posix().startswith(_NEVER_ON_THE_PLAY_PAGE)
    )


_PARTS = {"all": JavaScriptCatalog, "play": _PlayCatalog}


@gzip_page
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def js_catalog(request: HttpRequest, version: str, part: str, language: str) -> HttpResponseBase:
    """`version` is in the address only to expire caches."""
    if language not in dict(settings.LANGUAGES) or part not in _PARTS:
        raise Http404
    with translation.override(language):
        return _PARTS[part].as_view(packages=["tilelight.web"])(request)
