"""Errors outside any API view: JSON under /api/, a page elsewhere."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views import csrf, defaults

from tilelight.api.refusals import error_response
from tilelight.errors import Malformed, NotFound, Refusal, Unavailable
from tilelight.web.proxies import explain_wrong_address


def wants_json(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    if wants_json(request):
        return error_response(refusal)
    if isinstance(refusal, Unavailable):
        # The usual page asks the database who is signed in.
        return HttpResponse(defaults.server_error(request).content, status=refusal.status)
    names = [f"{refusal.status}.html", "400.html"]
    return render(request, names, {"message": refusal.message}, status=refusal.status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if wants_json(request):
        return error_response(Malformed())
    return defaults.bad_request(request, exception)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if cause := explain_wrong_address(request):
        return render(request, "shell/wrong_address.html", {"message": cause}, status=403)
    return csrf.csrf_failure(request, reason)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if wants_json(request):
        return error_response(NotFound())
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if not wants_json(request):
        return defaults.server_error(request)
    response = error_response(
        Refusal("server_error", _("Something went wrong on our side. Try again."))
    )
    response.status_code = 500
    return response
