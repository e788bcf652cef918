from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.contrib.admin.forms import AdminAuthenticationForm
from django.contrib.auth.forms import UserChangeForm
from django.utils.translation import gettext_lazy as _

from tilelight.accounts.addresses import is_confirmed_by_another
from tilelight.accounts.models import NAME_LENGTH, User
from tilelight.ids import ID_LENGTH, new_id


class NameForm(forms.Form):
    name = forms.CharField(label=_("Name shown to other players"), max_length=NAME_LENGTH)


class TokenForm(forms.Form):
    label = forms.CharField(label=_("What is it for?"), max_length=60, required=False)
    # Generated when the form is shown, so that sending it twice makes one token.
    token_id = forms.SlugField(
        max_length=ID_LENGTH, initial=new_id, required=False, widget=forms.HiddenInput
    )


class DeletionForm(forms.Form):
    """An account confirms with its password. A guest has none, and the button is enough."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, *args: Any, player: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player
        if not player.has_usable_password():
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.player.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password. Nothing was deleted."))


class AdminSignInForm(AdminAuthenticationForm):
    """Checks the password through allauth, so that its limit on wrong passwords applies."""

    def clean(self) -> dict[str, Any]:
        if not self.errors:
            self.user_cache = get_adapter().authenticate(self.request, **self.cleaned_data)
            if self.user_cache is None:
                raise self.get_invalid_login_error()
            self.confirm_login_allowed(self.user_cache)
        return self.cleaned_data


class AdminPlayerForm(UserChangeForm[User]):
    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"]
        is_changed = "email" in self.changed_data
        if is_changed and is_confirmed_by_another(email=email, player=self.instance):
            raise forms.ValidationError(_("That mail address belongs to another account."))
        return email.lower()
