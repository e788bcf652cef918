"""The content security policy, and error pages for refusals."""

from collections.abc import Callable

from django.core.exceptions import PermissionDenied, SuspiciousOperation
from django.http import Http404, HttpRequest, HttpResponse

from tilelight.api.refusals import as_refusal
from tilelight.errors import Malformed
from tilelight.web.assets import import_map_hash
from tilelight.web.error_pages import refused, wants_json
from tilelight.web.form_sizes import size_refusal

View = Callable[[HttpRequest], HttpResponse]


def content_security_policy(get_response: View) -> View:
    policy = "; ".join(
        [
            "default-src 'self'",
            f"script-src 'self' '{import_map_hash()}'",
            "img-src 'self' blob: data:",
            # A player's motion-capture sender may be at any WebSocket address.
            "connect-src 'self' ws: wss:",
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'self'",
        ]
    )

    def add_policy(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        framers = getattr(response, "frame_ancestors", "'none'")
        response.headers.setdefault(
            "Content-Security-Policy", f"{policy}; frame-ancestors {framers}"
        )
        return response

    return add_policy


def allow_framing(response: HttpResponse, origins: list[str]) -> HttpResponse:
    """Let pages of these origins frame the response. Every other response refuses frames."""
    if origins:
        response.frame_ancestors = " ".join(origins)  # type: ignore[attr-defined]
        response.xframe_options_exempt = True
    return response


class RefusalMiddleware:
    """Lets page views raise the same refusals as API views."""

    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # PostgreSQL cannot even compare against a NUL, so none may reach a lookup.
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return refused(request, Malformed())
        return self.get_response(request)

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        refusal = None if wants_json(request) else size_refusal(request)
        return refused(request, refusal) if refusal else None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Http404 | PermissionDenied | SuspiciousOperation):
            return None
        refusal = as_refusal(error)
        return refused(request, refusal) if refusal else None
