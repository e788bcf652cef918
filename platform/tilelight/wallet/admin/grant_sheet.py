"""The page that previews a spreadsheet of grants, and then pays it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tilelight import timesource
from tilelight.errors import Refusal
from tilelight.wallet.admin.pages import AdminWithPages
from tilelight.wallet.grant_sheets import Grant, pay_grants, read_grants, was_paid

_SALT = "wallet.grant_sheet"


class SheetForm(forms.Form):
    file = forms.FileField(
        label=_("Spreadsheet"),
        help_text=_("A CSV or .xlsx file with the columns username, amount and reason."),
        widget=forms.FileInput(attrs={"accept": ".csv,.tsv,.txt,.xlsx"}),
    )


def grant_sheet_page(admin: AdminWithPages[Any], request: HttpRequest) -> HttpResponse:
    """The preview carries its rows, signed, so what is paid is what was shown."""
    context: dict[str, Any] = {"form": SheetForm(None, request.FILES or None)}
    try:
        if "grants" in request.POST:
            return _pay(request)
        if context["form"].is_valid():
            grants = read_grants(context["form"].cleaned_data["file"])
            context |= {
                "grants": grants,
                "total": sum(grant.amount for grant in grants),
                "was_paid": was_paid(grants),
                "signed": signing.dumps(grants, salt=_SALT, compress=True),
            }
    except Refusal as refusal:
        context["refusal"] = refusal
    title = gettext("Grant points from a spreadsheet")
    return admin.page(request, "grant_sheet.html", title=title, **context)


def _pay(request: HttpRequest) -> HttpResponse:
    try:
        grants = [Grant(*row) for row in signing.loads(request.POST["grants"], salt=_SALT)]
    except signing.BadSignature:
        raise Refusal from None
    if pay_grants(grants=grants, admin_id=str(request.user.pk), now_ms=timesource.now_ms()):
        total = sum(grant.amount for grant in grants)
        messages.success(request, gettext("Light points paid: %(total)d.") % {"total": total})
    else:
        messages.info(request, gettext("This table was paid before, so nothing is paid now."))
    return redirect("admin:wallet_wallet_changelist")
