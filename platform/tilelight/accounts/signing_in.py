"""Sends the API and the admin through the same allauth steps as the sign-up and sign-in pages.

So whatever the adapter decides binds all three: a closed sign-up, a further sign-in step, and the
merge of a guest.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.forms import SignupForm
from allauth.account.utils import complete_signup, perform_login
from allauth.core.context import request_context
from django.contrib.auth import SESSION_KEY
from django.contrib.messages.storage import default_storage
from django.contrib.sessions.backends.signed_cookies import SessionStore
from django.http import HttpRequest
from django.utils.translation import gettext as _

from tilelight.accounts import invitations, two_step
from tilelight.accounts.models import User
from tilelight.errors import Forbidden


def require_open_sign_up(request: HttpRequest) -> None:
    if not get_adapter().is_open_for_signup(request):
        raise invitations.sign_up_refusal(request) or invitations.sign_up_closed()


def sign_up_for_token(request: HttpRequest, form: SignupForm) -> User:
    """Save a valid form. Returns only if the new account may have a token."""
    with _without_cookies(request) as detached:
        player: User = form.save(detached)
        complete_signup(detached, player, email_verification=None, success_url=None)
    if SESSION_KEY not in detached.session:
        # A token made as a guest must not skip the step.
        player.tokens.all().delete()
        raise Forbidden(
            "sign_up_step_required",
            _("Your account is created, but needs one more step. Sign in on the site to finish."),
        )
    return player


def sign_in_for_token(request: HttpRequest, player: User, code: str = "") -> None:
    """For a player whose password was right. Returns only if they may have a token."""
    if two_step.is_overdue(player):
        raise two_step.set_up_first()
    with _without_cookies(request) as detached:
        perform_login(detached, player)
        two_step.pass_step(detached, code)
    if SESSION_KEY not in detached.session:
        raise Forbidden(
            "sign_in_step_required",
            _("This account needs one more step. Sign in on the site, and make a token there."),
        )


@contextmanager
def _without_cookies(request: HttpRequest) -> Iterator[HttpRequest]:
    """A copy of the request for allauth to sign in. Its session and messages are never sent."""
    detached: Any = copy(request)
    detached.META = request.META.copy()
    detached.invitation_code = invitations.code_of(request)
    detached.session = SessionStore()
    detached._messages = default_storage(detached)
    with request_context(detached):
        yield detached
