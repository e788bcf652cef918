"""The health check's view."""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from tilelight.ops import health


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Fails only without the database: without the other parts, much still works."""
    parts = health.parts()
    status = "ok" if all(parts.values()) else "degraded" if parts["database"] else "down"
    words = {name: "ok" if answers else "down" for name, answers in parts.items()}
    return JsonResponse({"status": status, **words}, status=503 if status == "down" else 200)
