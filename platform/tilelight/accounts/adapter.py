"""Adapts allauth to guests and to the site's name."""

from types import SimpleNamespace
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from tilelight.accounts.models import User
from tilelight.accounts.names import accounts_named
from tilelight.accounts.services import merge_guest
from tilelight.errors import WrongState
from tilelight.site import site_name


def guest_of(request: HttpRequest) -> User | None:
    user = request.user
    return user if isinstance(user, User) and user.is_guest else None


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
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
        user.name, user.is_guest = user.username, False
        try:
            with transaction.atomic():
                guests = User.objects.filter(id=user.id, is_guest=True)
                if not user._state.adding and not guests.update(is_guest=False):
                    raise WrongState("already_signed_up", _("You have signed up already."))
                user.save()
        except IntegrityError:
            raise WrongState("username_taken", _("That username was just taken.")) from None
        return user

    def format_email_subject(self, subject: str) -> str:
        return f"{site_name()}: {subject}"

    def render_mail(
        self, template_prefix: str, email: Any, context: dict[str, Any], headers: Any = None
    ) -> Any:
        # allauth would call the site by its host name.
        site = SimpleNamespace(name=site_name(), domain=context["current_site"].domain)
        context = context | {"current_site": site}
        return super().render_mail(template_prefix, email, context, headers)

    def login(self, request: HttpRequest, user: User) -> None:
        guest = guest_of(request)
        if guest:
            merge_guest(guest=guest, account=user)
        super().login(request, user)
