import base64
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from tilelight.site import accent, logo
from tilelight.site.forms import IdentityForm
from tilelight.site.models import FooterLink, Identity, Page


class FooterLinkInline(admin.TabularInline[FooterLink, Identity]):
    model = FooterLink
    extra = 1
    max_num = 20

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("site.change_identity")

    has_add_permission = has_delete_permission = has_change_permission


@admin.register(Identity)
class IdentityAdmin(admin.ModelAdmin[Identity]):
    form = IdentityForm
    fields = ["name", "tagline", "new_logo", "remove_logo", "accent", "language"]
    inlines = [FooterLinkInline]
    change_form_template = "site/admin/identity.html"

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Identity | None = None) -> bool:
        return False

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Identity:
        """The row is first stored when it is saved."""
        return Identity.objects.first() or Identity(id=Identity.ID)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        return redirect("admin:site_identity_change", Identity.ID)

    def get_urls(self) -> list[URLPattern]:
        preview = self.admin_site.admin_view(require_POST(self.preview))
        return [path("preview/", preview, name="site_identity_preview"), *super().get_urls()]

    def preview(self, request: HttpRequest) -> HttpResponse:
        """How the form's values would look, in both themes. Nothing is saved."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        form = IdentityForm(request.POST, request.FILES, instance=self.get_object(request))
        problems = [problem for problems in form.errors.values() for problem in problems]
        draft = form.instance
        themes = []
        for theme in (accent.DARK, accent.LIGHT):
            tokens = accent.tokens(draft.accent or accent.DEFAULT, theme)
            colours = {name.replace("-", "_"): value for name, value in tokens.items()}
            themes.append(theme._asdict() | colours)
        logo_url = static("icons/logo.svg")
        if draft.logo:
            encoded = base64.b64encode(logo.for_pages(bytes(draft.logo))).decode()
            logo_url = f"data:image/png;base64,{encoded}"
        context = {"draft": draft, "problems": problems, "themes": themes, "logo_url": logo_url}
        return render(request, "site/admin/preview.html", context)


@admin.register(Page)
class PageAdmin(admin.ModelAdmin[Page]):
    list_display = ["title", "slug", "language", "in_footer"]
    save_as = True

    def view_on_site(self, page: Page) -> str:
        return page.get_absolute_url()
