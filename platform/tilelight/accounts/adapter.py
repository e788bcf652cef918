"""Adapts allauth to guests and to the site's name."""

import unicodedata
from types import SimpleNamespace
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from tilelight import timesource
from tilelight.accounts import invitations, tasks
from tilelight.accounts.addresses import reset_addresses
from tilelight.accounts.mail import queue_mail
from tilelight.accounts.models import User
from tilelight.accounts.names import accounts_named
from tilelight.accounts.services import merge_guest
from tilelight.errors import WrongState
from tilelight.ops.jobs import enqueue
from tilelight.site import site_name


def guest_of(request: HttpRequest) -> User | None:
    # The page that asks for a two-step code hides the guest from allauth.
    user = getattr(request, "hidden_guest", request.user)
    return user if isinstance(user, User) and user.is_guest else None


def store_account(user: User) -> None:
    """Save a new player, or a guest who signs up, as an account."""
    user.name, user.is_guest = user.username, False
    try:
        with transaction.atomic():
            guests = User.objects.filter(id=user.id, is_guest=True)
            if not user._state.adding and not guests.update(is_guest=False):
                raise WrongState("already_signed_up", _("You have signed up already."))
            user.save()
    except IntegrityError:
        raise WrongState("username_taken", _("That username was just taken.")) from None


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return invitations.sign_up_refusal(request) is None

    def clean_username(self, username: str, shallow: bool = False) -> str:
        super().clean_username(username, shallow=True)
        if not shallow and accounts_named(username).exists():
            raise self.validation_error("username_taken")
        return username

    def new_user(self, request: HttpRequest) -> User:
        """Signing up upgrades the guest, so that nothing has to be moved."""
        guest = guest_of(request)
        return User.objects.get(id=guest.id) if guest else User()

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        super().save_user(request, user, form, commit=False)
        with transaction.atomic():
            invitations.use_invitation(request)
            store_account(user)
        return user

    def format_email_subject(self, subject: str) -> str:
        return f"{site_name()}: {subject}"

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        # allauth would call the site by its host name.
        site = SimpleNamespace(name=site_name(), domain=self.request.get_host())
        context = {"request": self.request, "email": email, **context, "current_site": site}
        message = self.render_mail(template_prefix, email, context)
        mail = queue_mail(message=message, player=context.get("user"), now_ms=timesource.now_ms())
        enqueue(tasks.send_mail, mail.id)

    def send_password_reset_mail(self, user: User, email: str, context: dict[str, Any]) -> None:
        if reset_addresses(user).filter(email=email.lower()).exists():
            super().send_password_reset_mail(user, email, context)

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: Any = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        claims_mail = message_template == "account/messages/email_confirmation_sent.txt"
        if claims_mail and not settings.MAIL_CONFIGURED:
            text = _("Saved. This site does not send mail, so the address stays unconfirmed.")
            messages.info(request, text)
        else:
            super().add_message(request, level, message_template, *args, **kwargs)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        if "username" in credentials:
            # Some keyboards type an accent as a separate character.
            credentials["username"] = unicodedata.normalize("NFC", credentials["username"])
        return super().authenticate(request, **credentials)

    def is_reauthentication_required(self, *, app: str) -> bool:
        """An account from single sign-on may have nothing to be asked for, and would be stuck."""
        can_be_asked = bool(self.get_reauthentication_methods(self.request.user))
        return can_be_asked and bool(super().is_reauthentication_required(app=app))

    def logout(self, request: HttpRequest) -> None:
        if not getattr(request, "keeps_guest", False):
            super().logout(request)

    def login(self, request: HttpRequest, user: User) -> None:
        guest = guest_of(request)
        if guest:
            merge_guest(guest=guest, account=user)
        super().login(request, user)
