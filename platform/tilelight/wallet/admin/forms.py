from django import forms
from django.utils.translation import gettext_lazy as _

from tilelight.ids import new_id
from tilelight.wallet.grant_sheets import MAX_POINTS, MAX_REASON
from tilelight.wallet.models import Wallet

# Limits how long one request holds the write lock.
MAX_WALLETS = 10_000
TOO_MANY_WALLETS = _("Choose at most %(limit)s wallets at a time.")


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        max_length=MAX_REASON,
        help_text=_("The player sees this in their history. It cannot be edited later."),
        widget=forms.TextInput(attrs={"class": "vTextField"}),
    )


class AdjustmentForm(ReasonForm):
    direction = forms.ChoiceField(
        label=_("Change"),
        choices=[("grant", _("Grant points")), ("deduct", _("Deduct points"))],
        initial="grant",
        widget=forms.RadioSelect,
    )
    points = forms.IntegerField(label=_("Light points"), min_value=1, max_value=MAX_POINTS)
    # One field for all the ids, as Django refuses a request of more than 1,000 fields.
    wallets = forms.RegexField(r"\A[0-9]{1,18}(,[0-9]{1,18})*\Z", widget=forms.HiddenInput)
    # Generated when the form is shown, so that sending it twice changes a balance once.
    key = forms.CharField(max_length=64, initial=new_id, widget=forms.HiddenInput)

    field_order = ["direction", "points", "reason"]

    def clean_wallets(self) -> list[int]:
        wallet_ids = [int(text) for text in self.cleaned_data["wallets"].split(",")]
        if len(wallet_ids) > MAX_WALLETS:
            raise forms.ValidationError(TOO_MANY_WALLETS % {"limit": MAX_WALLETS})
        if not Wallet.objects.filter(pk__in=wallet_ids, player__isnull=False).exists():
            raise forms.ValidationError(_("The wallets of deleted accounts cannot be changed."))
        return wallet_ids

    @property
    def amount(self) -> int:
        points: int = self.cleaned_data["points"]
        return points if self.cleaned_data["direction"] == "grant" else -points

    def offer_as_new(self) -> None:
        """For an admin who went back and edited a form that was sent: ask again, with a new key."""
        self.add_error(
            None,
            _("This form was already sent with other values. Send it again to make a new change."),
        )
        self.data = {**{name: self.data.get(name) for name in self.fields}, "key": new_id()}
