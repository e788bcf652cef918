"""The platform's own small views."""

from django.conf import settings
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponseBase, JsonResponse
from django.utils import translation
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.gzip import gzip_page
from django.views.i18n import JavaScriptCatalog


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return JsonResponse({"status": "ok"})


@gzip_page
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def js_catalog(request: HttpRequest, version: str, language: str) -> HttpResponseBase:
    """The scripts' translations. `version` is in the address only to expire caches."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return JavaScriptCatalog.as_view(packages=["tilelight"])(request)
