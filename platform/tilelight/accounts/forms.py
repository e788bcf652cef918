from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tilelight.accounts.models import NAME_LENGTH, User


class NameForm(forms.Form):
    name = forms.CharField(label=_("Name shown to other players"), max_length=NAME_LENGTH)


class TokenForm(forms.Form):
    label = forms.CharField(label=_("What is it for?"), max_length=60, required=False)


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
