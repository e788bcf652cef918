"""Find a wallet, and grant or deduct points."""

from collections.abc import Sequence
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from tilelight import timesource
from tilelight.errors import Refusal, WrongState
from tilelight.wallet import adjustments
from tilelight.wallet.admin.filters import BalanceFilter, HolderFilter
from tilelight.wallet.admin.forms import MAX_WALLETS, TOO_MANY_WALLETS, AdjustmentForm
from tilelight.wallet.admin.grant_sheet import grant_sheet_page
from tilelight.wallet.admin.pages import AdminWithPages
from tilelight.wallet.models import Wallet

ROWS_SHOWN = 10


class WalletAdmin(AdminWithPages[Wallet]):
    list_display = ["holder", "username", "mail", "balance"]
    list_filter = [HolderFilter, BalanceFilter]
    search_fields = ["player__name", "player__username", "player__email", "player__id__exact"]
    search_help_text = _("Search by name, username, mail address or player id.")
    ordering = ["-pk"]
    actions = ["adjust_selected"]
    change_list_template = "wallet/admin/wallets.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Wallet]:
        return super().get_queryset(request).select_related("player")

    def get_urls(self) -> list[URLPattern]:
        adjust = self.admin_site.admin_view(self.adjust_view)
        grant_sheet = self.admin_site.admin_view(self.grant_sheet_view)
        return [
            path("adjust/", adjust, name="wallet_wallet_adjust"),
            path("grant-sheet/", grant_sheet, name="wallet_wallet_grant_sheet"),
            *super().get_urls(),
        ]

    def has_adjust_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("wallet.adjust_wallet")

    @admin.display(description=_("player"), ordering="player__name")
    def holder(self, wallet: Wallet) -> str:
        return str(wallet)

    @admin.display(description=_("username"), ordering="player__username")
    def username(self, wallet: Wallet) -> str | None:
        if wallet.player is None:
            return None
        return gettext("(guest)") if wallet.player.is_guest else wallet.player.username

    @admin.display(description=_("mail address"), ordering="player__email")
    def mail(self, wallet: Wallet) -> str | None:
        return wallet.player.email if wallet.player else None

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        wallet = self.viewable_object(request, object_id)
        if request.method == "POST":
            raise PermissionDenied
        adjustable = wallet.player is not None and self.has_adjust_permission(request)
        return self.page(
            request,
            "wallet.html",
            title=str(wallet),
            wallet=wallet,
            entries=wallet.entries.select_related("admin").order_by("-pk")[:ROWS_SHOWN],
            form=AdjustmentForm(initial={"wallets": wallet.pk}) if adjustable else None,
        )

    @admin.action(description=_("Grant or deduct points"), permissions=["adjust"])
    def adjust_selected(
        self, request: HttpRequest, queryset: QuerySet[Wallet]
    ) -> HttpResponse | None:
        owned = queryset.filter(player__isnull=False)
        wallet_ids = list(owned.values_list("pk", flat=True)[: MAX_WALLETS + 1])
        if not wallet_ids:
            messages.error(request, gettext("The wallets of deleted accounts cannot be changed."))
            return None
        if len(wallet_ids) > MAX_WALLETS:
            messages.error(request, TOO_MANY_WALLETS % {"limit": MAX_WALLETS})
            return None
        form = AdjustmentForm(initial={"wallets": ",".join(map(str, wallet_ids))})
        return self._adjustment_page(request, form, wallet_ids)

    def adjust_view(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_view_permission(request) and self.has_adjust_permission(request)):
            raise PermissionDenied
        form = AdjustmentForm(request.POST)
        if "wallets" in form.errors or "key" in form.errors:
            messages.error(request, gettext("Choose the wallets first."))
            return redirect("admin:wallet_wallet_changelist")
        wallet_ids = form.cleaned_data["wallets"]
        if not (form.is_valid() and self._adjust(request, form)):
            return self._adjustment_page(request, form, wallet_ids)
        if len(wallet_ids) == 1:
            return redirect("admin:wallet_wallet_change", wallet_ids[0])
        return redirect("admin:wallet_wallet_changelist")

    def grant_sheet_view(self, request: HttpRequest) -> HttpResponse:
        if not (self.has_view_permission(request) and self.has_adjust_permission(request)):
            raise PermissionDenied
        return grant_sheet_page(self, request)

    def _adjust(self, request: HttpRequest, form: AdjustmentForm) -> bool:
        try:
            entries = adjustments.adjust(
                wallet_ids=form.cleaned_data["wallets"],
                amount=form.amount,
                note=form.cleaned_data["reason"],
                admin_id=str(request.user.pk),
                key=form.cleaned_data["key"],
                now_ms=timesource.now_ms(),
            )
        except WrongState:
            form.offer_as_new()
            return False
        except Refusal as refusal:
            form.add_error(None, refusal.message)
            return False
        if not entries:
            messages.info(request, gettext("This form has already been sent, and counted once."))
            return True
        message = ngettext(
            "Changed %(count)s wallet by %(amount)s.",
            "Changed %(count)s wallets by %(amount)s each.",
            len(entries),
        )
        messages.success(request, message % {"count": len(entries), "amount": f"{form.amount:+}"})
        return True

    def _adjustment_page(
        self, request: HttpRequest, form: AdjustmentForm, wallet_ids: Sequence[int]
    ) -> HttpResponse:
        return self.page(
            request,
            "adjust.html",
            title=gettext("Grant or deduct points"),
            form=form,
            count=len(wallet_ids),
            wallets=self.get_queryset(request).filter(pk__in=wallet_ids[:ROWS_SHOWN]),
            more=max(0, len(wallet_ids) - ROWS_SHOWN),
        )
