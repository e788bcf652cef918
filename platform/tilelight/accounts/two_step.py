"""Two-step sign-in: allauth's authenticator codes and recovery codes, adapted to guests."""

from allauth.account.stages import LoginStageController
from allauth.mfa.adapter import DefaultMFAAdapter
from allauth.mfa.base import views
from allauth.mfa.base.forms import AuthenticateForm
from allauth.mfa.models import Authenticator
from allauth.mfa.stages import AuthenticateStage
from allauth.mfa.utils import is_mfa_enabled
from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from tilelight.accounts.adapter import guest_of
from tilelight.accounts.models import User
from tilelight.errors import Forbidden, Unauthenticated
from tilelight.site import site_name


class TwoStepAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    def get_totp_issuer(self) -> str:
        return site_name()

    def get_totp_label(self, user: User) -> str:
        return user.username

    def can_delete_authenticator(self, authenticator: Authenticator) -> bool:
        return not _is_required(authenticator.user)


def is_overdue(player: User | None) -> bool:
    """True for staff who must have two-step sign-in and have not set it up."""
    if player is None or not _is_required(player):
        return False
    return not is_mfa_enabled(player, [Authenticator.Type.TOTP])


def set_up_first() -> Forbidden:
    return Forbidden("two_step_required", _("Staff must set up two-step sign-in first."))


def ask_for_code(request: HttpRequest) -> HttpResponse:
    """allauth sends anyone who is signed in away from this page, so it must not see a guest."""
    if guest := guest_of(request):
        request.hidden_guest = guest  # type: ignore[attr-defined]
        request.user = AnonymousUser()
    response: HttpResponse = views.authenticate(request)
    return response


def pass_step(request: HttpRequest, code: str) -> None:
    """Finish a sign-in that waits for a code, if one does. Wrong codes are rate-limited."""
    stage = LoginStageController.enter(request, AuthenticateStage.key)
    if stage is None:
        return
    if not code:
        message = _("This account has two-step sign-in. Send its current code too, as “code”.")
        raise Forbidden("sign_in_step_required", message)
    form = AuthenticateForm({"code": code}, user=stage.login.user)
    if not form.is_valid():
        raise Unauthenticated("wrong_code", form.errors["code"][0])
    form.save()
    stage.exit()


def _is_required(player: User) -> bool:
    return bool(settings.STAFF_TWO_STEP and player.is_staff)
