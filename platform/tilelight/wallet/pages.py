from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tilelight.wallet import history, reasons


@require_safe
@never_cache
def wallet(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return render(request, "wallet/visitor.html", {"starter_points": settings.STARTER_POINTS})
    cursor = request.GET.get("cursor")
    context = {
        "page": history.page_of(request.user.pk, cursor=cursor),
        "is_first_page": not cursor,
        "ways_to_earn": reasons.ways_to_earn(),
    }
    return render(request, "wallet/wallet.html", context)
