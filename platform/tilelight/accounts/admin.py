from importlib import import_module
from typing import Any

from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialApp, SocialToken
from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from tilelight.accounts.addresses import replace_addresses
from tilelight.accounts.forms import AdminPlayerForm, AdminSignInForm
from tilelight.accounts.models import ApiToken, Invitation, User
from tilelight.accounts.services import delete_player

admin.site.login_form = AdminSignInForm


class TokenInline(admin.TabularInline[ApiToken, User]):
    model = ApiToken
    fields = readonly_fields = ("label",)
    max_num = 0


@admin.register(User)
class PlayerAdmin(UserAdmin[User]):
    form = AdminPlayerForm
    list_display = ["name", "username", "email", "is_guest", "is_active", "date_joined"]
    list_filter = ["is_guest", "is_active", "is_staff", "groups"]
    search_fields = ["name", "username", "email"]
    ordering = ["-date_joined"]
    readonly_fields = ["is_guest", "last_login", "date_joined"]
    fieldsets = [
        (None, {"fields": ["username", "password", "name", "email", "is_guest"]}),
        (_("Permissions"), {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
        (_("Dates"), {"fields": ["last_login", "date_joined"]}),
    ]

    def get_inlines(self, request: HttpRequest, obj: User | None) -> list[Any]:
        return [TokenInline] if obj else []

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        return [*self.readonly_fields, *(["is_staff", "email"] if obj and obj.is_guest else [])]

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "email" in form.changed_data:
            replace_addresses(player=obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """List the players alone: each app decides what becomes of their data."""
        return [str(player) for player in objs], {_("players"): len(objs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_player(player=obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for player in queryset:
            delete_player(player=player)


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    fields = ["label", "uses", "ends_at"]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        @admin.display(description=_("link"))
        def link(invitation: Invitation) -> str:
            site = settings.SITE_URL or request.build_absolute_uri("/").removesuffix("/")
            return site + invitation.path

        return ["label", link, "used", "uses", "ends_at"]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if settings.SIGN_UP != "invite" and request.method == "GET":
            text = _("Invitations only take effect with TILELIGHT_SIGN_UP=invite.")
            self.message_user(request, text, messages.WARNING)
        return super().changelist_view(request, extra_context)


# allauth's own pages would show the secrets. The provider comes from the environment.
import_module("allauth.mfa.admin")
import_module("allauth.socialaccount.admin")
admin.site.unregister([Authenticator, SocialApp, SocialToken])


@admin.register(Authenticator)
class AuthenticatorAdmin(admin.ModelAdmin[Authenticator]):
    """For deleting the authenticator of a player who lost their phone and their recovery codes."""

    list_display = fields = readonly_fields = ("user", "type", "created_at", "last_used_at")
    search_fields = ["user__username"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
