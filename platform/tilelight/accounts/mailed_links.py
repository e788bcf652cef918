"""The pages that mails link to.

allauth signs out whoever opens another account's link. A guest could never sign in again, so a
guest stays signed in, and is merged into the account when they sign in to it.
"""

from allauth.account import views
from django.http import HttpRequest
from django.urls import reverse

from tilelight.accounts.adapter import guest_of


class KeepsGuest:
    request: HttpRequest

    def logout(self) -> None:
        if not guest_of(self.request):
            super().logout()  # type: ignore[misc]


class ResetPasswordView(KeepsGuest, views.PasswordResetFromKeyView):  # type: ignore[misc]
    pass


class ConfirmAddressView(KeepsGuest, views.ConfirmEmailView):  # type: ignore[misc]
    def get_redirect_url(self) -> str:
        return reverse("account_login") if guest_of(self.request) else super().get_redirect_url()
