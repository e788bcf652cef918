"""Applies TILELIGHT_VISITORS and TILELIGHT_STAFF_TWO_STEP to every request, before any view."""

from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from tilelight.accounts import two_step
from tilelight.accounts.authentication import bearer_secret
from tilelight.accounts.models import User
from tilelight.accounts.tokens import find_token
from tilelight.site import access
from tilelight.site.hooks import Visit
from tilelight.web.error_pages import refused, wants_json


class AccessMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if settings.VISITORS == "members" and not access.is_always_open(request.path_info):
            _keep_from_shared_caches(response)
        return response

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        if settings.VISITORS == "everyone" and not settings.STAFF_TWO_STEP:
            return None
        if access.is_always_open(request.path_info):
            return None
        token_player, session_player = _players(request)
        # A page follows the session even if a token is sent, so both must pass.
        if two_step.is_overdue(token_player) or two_step.is_overdue(session_player):
            return _ask_for_two_step(request)
        visit = Visit(request.method or "", request.path_info, token_player or session_player)
        # The admin sends all but staff to its own sign-in page.
        if visit.path.startswith("/admin/") or access.may_visit(visit):
            return None
        if wants_json(request):
            return refused(request, access.members_only())
        return render(request, "site/members_only.html", status=403)


def _players(request: HttpRequest) -> tuple[User | None, User | None]:
    secret = bearer_secret(request.META.get("HTTP_AUTHORIZATION", ""))
    token = find_token(secret) if secret else None
    return token.player if token else None, request.user if isinstance(request.user, User) else None


def _ask_for_two_step(request: HttpRequest) -> HttpResponse:
    refusal = two_step.set_up_first()
    if wants_json(request):
        return refused(request, refusal)
    messages.info(request, refusal.message)
    return redirect("mfa_activate_totp")


def _keep_from_shared_caches(response: HttpResponse) -> None:
    """Or a proxy would hand a member's picture to anyone."""
    directives = map(str.strip, response.get("Cache-Control", "").split(","))
    kept = [d for d in directives if d and not d.startswith(("public", "private", "s-maxage"))]
    response["Cache-Control"] = ", ".join(["private", *kept])
