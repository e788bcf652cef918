"""The platform's own small views."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase, JsonResponse
from django.utils import translation
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.gzip import gzip_page
from django.views.i18n import JavaScriptCatalog

from tilelight import health


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Fails only without the database: without Redis or a worker, people can still play."""
    parts = health.parts()
    status = "ok" if all(parts.values()) else "degraded" if parts["database"] else "down"
    words = {name: "ok" if answers else "down" for name, answers in parts.items()}
    return JsonResponse({"status": status, **words}, status=503 if status == "down" else 200)


@gzip_page
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def js_catalog(request: HttpRequest, version: str, language: str) -> HttpResponseBase:
    """The scripts' translations. `version` is in the address only to expire caches."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return JavaScriptCatalog.as_view(packages=["tilelight"])(request)
