"""The account page, and what its forms do."""

from collections.abc import Callable
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from tilelight import timesource
from tilelight.accounts import services, tokens
from tilelight.accounts.adapter import guest_of
from tilelight.accounts.addresses import reset_addresses
from tilelight.accounts.export import export_account
from tilelight.accounts.forms import DeletionForm, NameForm, TokenForm
from tilelight.accounts.invitations import sign_up_refusal
from tilelight.accounts.models import User
from tilelight.errors import Refusal
from tilelight.web import ratelimit

Page = Callable[[HttpRequest], HttpResponse]


def player_of(request: HttpRequest) -> User:
    """The player behind a view that is `login_required`."""
    return cast("User", request.user)


def _account_page(request: HttpRequest, **overrides: Any) -> HttpResponse:
    player = player_of(request)
    context = {
        "name_form": NameForm(initial={"name": player.name}),
        "token_form": TokenForm(),
        "deletion_form": DeletionForm(player=player),
        "is_unconfirmed": bool(player.email) and not reset_addresses(player).exists(),
        "tokens": [
            {"id": t.id, "label": t.label, "created": timesource.as_datetime(t.created_at_ms)}
            for t in player.tokens.order_by("-created_at_ms")
        ],
    }
    return render(request, "accounts/account.html", context | overrides)


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    return _account_page(request)


@require_POST
@login_required
def rename(request: HttpRequest) -> HttpResponse:
    form = NameForm(request.POST)
    if form.is_valid():
        try:
            services.rename(player=player_of(request), name=form.cleaned_data["name"])
        except Refusal as refusal:
            form.add_error("name", refusal.message)
        else:
            messages.success(request, _("Your name is saved."))
            return redirect("account")
    return _account_page(request, name_form=form)


@require_POST
@login_required
@never_cache
def create_token(request: HttpRequest) -> HttpResponse:
    form = TokenForm(request.POST)
    if not form.is_valid():
        return _account_page(request, token_form=form)
    try:
        secret = tokens.issue_token(
            player=player_of(request), now_ms=timesource.now_ms(), **form.cleaned_data
        )
    except Refusal as refusal:
        messages.info(request, refusal.message)
        return redirect("account")
    return _account_page(request, new_token=secret)


@require_POST
@login_required
def revoke_token(request: HttpRequest, token_id: str) -> HttpResponse:
    tokens.revoke_token(player=player_of(request), token_id=token_id)
    messages.success(request, _("The token is revoked."))
    return redirect("account")


@require_POST
@login_required
@never_cache
def export(request: HttpRequest) -> FileResponse:
    ratelimit.spend(request, "exports")
    archive = export_account(player_of(request))
    return FileResponse(archive, as_attachment=True, filename="tilelight-export.zip")


@require_POST
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    ratelimit.spend(request, "sign_ins")
    form = DeletionForm(request.POST, player=player_of(request))
    if not form.is_valid():
        return _account_page(request, deletion_form=form)
    services.delete_player(player=User.objects.get(id=player_of(request).id))
    logout(request)
    messages.success(request, _("Your account is deleted."))
    return redirect("/")


def not_for_guests(view: Page) -> Page:
    """A guest gets a password, a mail address or any other way in only by signing up."""
    return lambda request: redirect("account_signup") if guest_of(request) else view(request)


def not_for_accounts(view: Page) -> Page:
    """Signing up again would silently put the player in a new, empty account."""

    def guarded(request: HttpRequest) -> HttpResponse:
        if request.user.is_anonymous or guest_of(request):
            if sign_up_refusal(request):
                return render(request, "account/signup_closed.html", status=403)
            return view(request)
        messages.info(request, _("You already have an account. To make another, sign out first."))
        return redirect("account")

    return guarded
