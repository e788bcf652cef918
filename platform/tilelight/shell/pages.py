"""The picker, each mode's page, and what makes them installable."""

import json

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from tilelight.shell.offline import mode_bundle, picker_bundle
from tilelight.shell.registry import all_modes
from tilelight.site import identity, site_name

BACKGROUND_COLOUR = "#0f111a"


@require_safe
def picker(request: HttpRequest) -> HttpResponse:
    context = {"modes": all_modes(), "bundles": [picker_bundle()]}
    return render(request, "shell/picker.html", context)


@require_safe
def mode_page(request: HttpRequest, mode_id: str) -> HttpResponse:
    mode = next((mode for mode in all_modes() if mode.id == mode_id), None)
    if mode is None:
        raise Http404
    context = {
        "mode": mode,
        "module_url": f"{mode.static_url}mode.js",
        "bundles": [mode_bundle(mode), picker_bundle()],
    }
    return render(request, "shell/mode.html", context)


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A service worker needs a fixed address at the site's root, which a static file lacks."""
    script = json.dumps(static("js/shell/modes/service-worker.js"))
    return HttpResponse(f"importScripts({script});\n", content_type="text/javascript")


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {"src": identity.current().icon_url(px), "sizes": f"{px}x{px}", "purpose": purpose}
        for px in (192, 512)
        for purpose in ("any", "maskable")
    ]
    description = {
        "name": _("%(site)s Games") % {"site": site_name()},
        "short_name": site_name(),
        "description": _("Small games, no clock, even offline."),
        "start_url": reverse("modes"),
        "scope": "/",
        "display": "standalone",
        "background_color": BACKGROUND_COLOUR,
        "theme_color": BACKGROUND_COLOUR,
        "icons": icons,
        "shortcuts": [{"name": mode.title, "url": mode.url} for mode in all_modes()],
    }
    return JsonResponse(description, content_type="application/manifest+json")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    """For pages that name no icon, such as the admin's."""
    return redirect(identity.current().icon_url())
