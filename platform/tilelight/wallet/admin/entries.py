"""The ledger: read it, export it, and reverse an entry."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tilelight import timesource
from tilelight.errors import Refusal, WrongState
from tilelight.wallet import adjustments, reasons, spreadsheet
from tilelight.wallet.admin.filters import (
    ActingAdminFilter,
    AssetKindFilter,
    DaysFilter,
    DirectionFilter,
)
from tilelight.wallet.admin.forms import ReasonForm
from tilelight.wallet.admin.pages import AdminWithPages
from tilelight.wallet.models import Entry


class EntryAdmin(AdminWithPages[Entry]):
    change_list_template = "wallet/admin/ledger.html"
    list_display = ["time", "holder", "change", "balance_after", "why", "acting_admin", "undone"]
    list_filter = [DaysFilter, "kind", AssetKindFilter, DirectionFilter, ActingAdminFilter]
    search_fields = [
        "wallet__player__name",
        "wallet__player__username",
        "wallet__player__email",
        "wallet__player__id__exact",
        "reason__note",
    ]
    search_help_text = _("Search by name, username, mail address, player id or an admin's reason.")
    ordering = ["-pk"]
    actions = ["export_selected"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Entry]:
        return super().get_queryset(request).select_related("wallet__player", "admin", "reversal")

    def get_urls(self) -> list[URLPattern]:
        export = self.admin_site.admin_view(self.export_view)
        return [path("export/", export, name="wallet_entry_export"), *super().get_urls()]

    @admin.display(description=_("time (UTC)"), ordering="pk")
    def time(self, entry: Entry) -> str:
        return entry.time_utc

    @admin.display(description=_("player"))
    def holder(self, entry: Entry) -> str:
        url = reverse("admin:wallet_wallet_change", args=[entry.wallet_id])
        return format_html('<a href="{}">{}</a>', url, entry.wallet)

    @admin.display(description=_("amount"), ordering="amount")
    def change(self, entry: Entry) -> str:
        return f"{entry.amount:+}"

    @admin.display(description=_("reason"))
    def why(self, entry: Entry) -> str:
        return reasons.word(entry)

    @admin.display(description=_("acting admin"))
    def acting_admin(self, entry: Entry) -> str | None:
        return entry.admin_name or None

    @admin.display(description=_("undone by"))
    def undone(self, entry: Entry) -> str | None:
        if not hasattr(entry, "reversal"):
            return None
        url = reverse("admin:wallet_entry_change", args=[entry.reversal.pk])
        return format_html('<a href="{}">{}</a>', url, entry.reversal)

    @admin.action(description=_("Export as CSV"), permissions=["view"])
    def export_selected(
        self, request: HttpRequest, queryset: QuerySet[Entry]
    ) -> StreamingHttpResponse:
        return StreamingHttpResponse(
            spreadsheet.stream(queryset),
            content_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": 'attachment; filename="tilelight-ledger.csv"'},
        )

    def export_view(self, request: HttpRequest) -> HttpResponseBase:
        """Every entry that the list's search and filters match."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            entries = self.get_changelist_instance(request).queryset
        except IncorrectLookupParameters:
            messages.error(request, gettext("These filters are not valid. Choose them again."))
            return redirect("admin:wallet_entry_changelist")
        return self.export_selected(request, entries)

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        """Shows an entry. Its only form adds the reversal."""
        entry = self.viewable_object(request, object_id)
        may_reverse = request.user.has_perm("wallet.reverse_entry")
        form = ReasonForm(request.POST if request.method == "POST" else None)
        if form.is_bound and not may_reverse:
            raise PermissionDenied
        if form.is_valid() and self._reverse(request, entry, form):
            return redirect("admin:wallet_entry_change", entry.pk)
        return self.page(
            request,
            "entry.html",
            title=str(entry),
            entry=entry,
            form=form if may_reverse else None,
            obstacle=adjustments.obstacle_to_reversing(entry),
        )

    def _reverse(self, request: HttpRequest, entry: Entry, form: ReasonForm) -> bool:
        """False if the form must be shown again."""
        try:
            adjustments.reverse(
                entry=entry,
                note=form.cleaned_data["reason"],
                admin_id=str(request.user.pk),
                now_ms=timesource.now_ms(),
            )
        except WrongState as refusal:
            messages.warning(request, refusal.message)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            return False
        else:
            messages.success(request, gettext("The entry has been reversed."))
        return True
