from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from community.follows.models import Block, Follow
from community.notices.reading import notices_of
from community.notices.services import mark_read
from tilelight.accounts.models import User
from tilelight.timesource import now_ms


@require_safe
@never_cache
def notices_page(request: HttpRequest) -> HttpResponse:
    """Opening it marks the notices as read. It also lists who is followed and who is blocked."""
    context: dict[str, Any] = {}
    if isinstance(player := request.user, User):
        opened_at_ms = now_ms()
        context["notices"] = notices_of(player)
        if any(notice.is_new for notice in context["notices"]):
            mark_read(player=player, now_ms=opened_at_ms)
        for name, model in (("followed", Follow), ("blocked", Block)):
            rows = model.objects.filter(player=player, other__is_active=True)
            context[name] = rows.order_by("other__name").values_list("other", "other__name")
    return render(request, "community/notices.html", context)
