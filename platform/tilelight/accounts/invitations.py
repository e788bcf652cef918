"""Who may sign up: TILELIGHT_SIGN_UP, and the invitation links that admins make."""

from django.conf import settings
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tilelight import timesource
from tilelight.accounts.models import Invitation
from tilelight.errors import Forbidden

_SESSION_KEY = "invitation"


@never_cache
@require_safe
def open_invitation(request: HttpRequest, code: str) -> HttpResponse:
    """Uses nothing up, because mail programs open links to preview them."""
    if settings.SIGN_UP == "invite":
        if not _usable(code).exists():
            context = {"message": _invitation_ended().message}
            return render(request, "account/signup_closed.html", context, status=403)
        request.session[_SESSION_KEY] = code
    return redirect("account_signup")


def present_invitation(request: HttpRequest, code: str) -> None:
    """For the API, which sends the code with the request and has no session."""
    request.invitation_code = code  # type: ignore[attr-defined]


def sign_up_refusal(request: HttpRequest) -> Forbidden | None:
    if settings.SIGN_UP == "open":
        return None
    if settings.SIGN_UP == "closed":
        return sign_up_closed()
    if not code_of(request):
        message = _("You need an invitation link to sign up. Ask the people who run this site.")
        return Forbidden("invitation_required", message)
    return None if _usable(code_of(request)).exists() else _invitation_ended()


def use_invitation(request: HttpRequest) -> None:
    """Call it in the transaction that makes the account, so that a failure uses nothing."""
    if settings.SIGN_UP == "invite" and not _usable(code_of(request)).update(used=F("used") + 1):
        raise _invitation_ended()


def sign_up_closed() -> Forbidden:
    return Forbidden("sign_up_closed", _("This site does not take new accounts."))


def code_of(request: HttpRequest) -> str:
    return str(getattr(request, "invitation_code", "") or request.session.get(_SESSION_KEY, ""))


def _usable(code: str) -> QuerySet[Invitation]:
    now = timesource.as_datetime(timesource.now_ms())
    return Invitation.objects.filter(code=code, used__lt=F("uses"), ends_at__gt=now)


def _invitation_ended() -> Forbidden:
    message = _("This invitation has ended or is used up. Ask for a new one.")
    return Forbidden("invitation_ended", message)
