import re
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from tilelight.site import accent, logo
from tilelight.site.models import Identity


class IdentityForm(forms.ModelForm[Identity]):
    accent = forms.CharField(
        label=_("Accent colour"),
        required=False,
        help_text=_("Such as #2e7d5b. It colours the main buttons and links. Empty means amber."),
    )
    new_logo = forms.FileField(
        label=_("Logo"),
        required=False,
        help_text=_("A square PNG, JPEG or WebP of up to 5 MB. It also gives the site's icons."),
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp"}),
    )
    remove_logo = forms.BooleanField(label=_("Remove the logo"), required=False)

    class Meta:
        model = Identity
        fields = ["name", "tagline", "accent", "language"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"].widget.attrs["placeholder"] = settings.SITE_NAME

    def clean_name(self) -> str:
        # A line break would break the subject of every mail.
        return " ".join(self.cleaned_data["name"].split())

    def clean_accent(self) -> str:
        digits = self.cleaned_data["accent"].lower().removeprefix("#")
        if not self.cleaned_data["accent"]:
            return ""
        if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
            raise forms.ValidationError(_("Write the colour like #2e7d5b."))
        colour = "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
        if not accent.is_usable(colour):
            raise forms.ValidationError(
                _("This colour has too little contrast. The nearest that works is %(colour)s."),
                params={"colour": accent.nearest_usable(colour)},
            )
        return colour

    def clean_new_logo(self) -> bytes:
        file = self.cleaned_data["new_logo"]
        return logo.read_logo(file) if file else b""

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("new_logo") or self.cleaned_data.get("remove_logo"):
            self.instance.logo = self.cleaned_data.get("new_logo", b"")
