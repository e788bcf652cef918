"""The pages that mails link to.

allauth signs out whoever opens another account's link. A guest could never sign in again, so a
guest stays signed in, and is merged into the account when they sign in to it.
"""

from typing import Any

from allauth.account import views
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponseBase
from django.urls import reverse
from django.utils.translation import gettext as _

from tilelight.accounts.adapter import guest_of


class ResetPasswordView(views.PasswordResetFromKeyView):  # type: ignore[misc]
    def logout(self) -> None:
        if not guest_of(self.request):
            super().logout()


class ConfirmAddressView(views.ConfirmEmailView):  # type: ignore[misc]
    """Only the account itself confirms: the link may have gone to a mistyped address."""

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if self._is_for_another_account():
            messages.info(request, _("To confirm this address, sign in to its account."))
            return redirect_to_login(request.path, reverse("account_login"))
        response: HttpResponseBase = super().dispatch(request, *args, **kwargs)
        return response

    def _is_for_another_account(self) -> bool:
        try:
            return bool(self.get_object().email_address.user_id != self.request.user.pk)
        except Http404:
            return False
