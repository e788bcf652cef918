from importlib import import_module
from typing import Any

from django.contrib import admin
from django.urls import include, path
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularAPIView
from rest_framework.negotiation import DefaultContentNegotiation

from tilelight.accounts.admin_sign_in import AdminSignInView
from tilelight.ops import metrics, views
from tilelight.site import hooks, lazy_site_name
from tilelight.web.catalogues import js_catalog

admin.site.site_title = admin.site.site_header = format_lazy(_("{site} admin"), site=lazy_site_name)

_schema = SpectacularAPIView.as_view(content_negotiation_class=DefaultContentNegotiation)


def routes_of(module_name: str) -> list[Any]:
    """`include` costs each request that passes it an exception, so only a namespace gets one."""
    module = import_module(module_name)
    return [path("", include(module))] if hasattr(module, "app_name") else list(module.urlpatterns)


def _is_busiest(route: Any) -> bool:
    return getattr(route, "name", "") == "plaza" or str(route.pattern).startswith(
        "api/runtime/puzzle"
    )


_app_routes = [route for name in reversed(list(hooks.routes)) for route in routes_of(name)]

urlpatterns = [
    # Patterns are tried in order. After the busiest, the higher apps get most requests.
    *sorted(_app_routes, key=_is_busiest, reverse=True),
    path("", include("tilelight.site.urls")),
    path("metrics", metrics.metrics),
    path("healthz", views.healthz),
    path("i18n/<slug:version>/<slug:part>/<slug:language>.js", js_catalog, name="js-catalog"),
    path("api/schema", _schema, name="api-schema"),
    path("api/docs", TemplateView.as_view(template_name="api/docs.html"), name="api-docs"),
    path("admin/login/", AdminSignInView.as_view()),
    path("admin/", admin.site.urls),
]

handler400 = "tilelight.web.error_pages.bad_request"
handler404 = "tilelight.web.error_pages.not_found"
handler500 = "tilelight.web.error_pages.server_error"
