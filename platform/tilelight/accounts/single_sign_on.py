"""Single sign-on through allauth's OpenID Connect provider, adapted to guests."""

import logging
from contextlib import suppress
from typing import Any

from allauth.account.adapter import get_adapter
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.base import AuthError, AuthProcess
from allauth.socialaccount.providers.openid_connect import views
from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from tilelight.accounts import invitations, services
from tilelight.accounts.adapter import guest_of, store_account
from tilelight.accounts.models import NAME_LENGTH, User
from tilelight.errors import Refused

logger = logging.getLogger(__name__)


class SingleSignOnAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        if guest_of(request):
            # allauth signs out whoever is signed in, and a guest would be lost.
            request.keeps_guest = True  # type: ignore[attr-defined]
            # Only an account can connect to the provider. A guest signs in or up.
            sociallogin.state["process"] = AuthProcess.LOGIN

    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        return settings.OIDC_SIGN_UP or bool(get_adapter().is_open_for_signup(request))

    def new_user(self, request: HttpRequest, sociallogin: SocialLogin) -> User:
        """Not the guest yet: allauth would take a stored player for an existing account."""
        return User()

    def populate_user(self, request: HttpRequest, sociallogin: SocialLogin, data: Any) -> User:
        player: User = super().populate_user(request, sociallogin, data)
        player.name = str(data.get("name") or "")
        return player

    @transaction.atomic
    def save_user(self, request: HttpRequest, sociallogin: SocialLogin, form: Any = None) -> User:
        offered, accounts = sociallogin.user, get_adapter()
        chosen = form.cleaned_data if form else vars(offered)
        player: User = accounts.new_user(request)
        player.email = chosen["email"]
        player.username = chosen["username"] or accounts.generate_unique_username(
            [offered.name, offered.email, "player"]
        )
        player.set_unusable_password()
        if not settings.OIDC_SIGN_UP:
            invitations.use_invitation(request)
        store_account(player)
        with suppress(Refused):
            services.rename(player=player, name=offered.name[:NAME_LENGTH])
        sociallogin.user = player
        sociallogin.save(request)
        return player

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, error: Any = None, **details: Any
    ) -> None:
        if error == AuthError.CANCELLED:
            raise ImmediateHttpResponse(redirect("account_login"))
        raise ImmediateHttpResponse(_failed(request, details.get("exception") or error))


@never_cache
def start(request: HttpRequest, provider_id: str) -> HttpResponse:
    """Leaves for the provider by a page of its own, not by a redirect.

    Browsers apply `form-action 'self'` to every redirect after a form, and a provider may pass
    through hosts that we cannot know.
    """
    try:
        response: HttpResponse = views.login(request, provider_id)
    except OSError as error:  # Every error of `requests` is one.
        return _failed(request, error)
    if response.status_code != 302 or response["Location"].startswith("/"):
        return response
    page = render(request, "socialaccount/leaving.html", {"url": response["Location"]})
    page["Refresh"] = f"0; url={response['Location']}"
    return page


def finish(request: HttpRequest, provider_id: str) -> HttpResponse:
    try:
        response: HttpResponse = views.callback(request, provider_id)
    except OSError as error:
        return _failed(request, error)
    return response


def _failed(request: HttpRequest, cause: object) -> HttpResponse:
    logger.warning("Single sign-on failed: %r", cause)
    text = _("Signing in with %(provider)s did not work. Try again, or tell the site's admin.")
    messages.error(request, text % {"provider": settings.OIDC_NAME})
    return redirect("account_login")
