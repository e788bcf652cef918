from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from community.collections import reading
from tilelight.accounts.models import User


@require_safe
def collections_page(request: HttpRequest) -> HttpResponse:
    player = request.user
    collections = reading.collections_of(player, player) if isinstance(player, User) else None
    return render(request, "community/collections.html", {"collections": collections})


@require_safe
def collection_page(request: HttpRequest, collection_id: str) -> HttpResponse:
    viewer = request.user if isinstance(request.user, User) else None
    collection = reading.visible_collection(viewer, collection_id)
    works = reading.works_in(collection, viewer)
    context = {
        "collection": collection,
        "is_own": collection.owner == viewer,
        # Each work, with the one before it and the one after it.
        "rows": list(zip(works, [None, *works], [*works[1:], None], strict=False)),
    }
    return render(request, "community/collection.html", context)
