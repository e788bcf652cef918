"""The admin's sign-in page. It looks like Django's, and signs in through allauth."""

from typing import Any

from allauth.account.utils import perform_login
from django.contrib import admin
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from tilelight.accounts.forms import AdminSignInForm
from tilelight.web import ratelimit


class AdminSignInView(LoginView):
    form_class = AdminSignInForm
    template_name = "admin/login.html"
    next_page = "admin:index"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return admin.site.login(request)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        ratelimit.spend(request, "sign_ins")
        return super().post(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        page = {"title": _("Sign in"), "app_path": self.request.get_full_path()}
        return super().get_context_data(**kwargs) | admin.site.each_context(self.request) | page

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        response: HttpResponse = perform_login(
            self.request, form.get_user(), redirect_url=self.get_success_url()
        )
        return response
