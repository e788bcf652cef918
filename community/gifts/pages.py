from django.conf import settings
from django.core.files.storage import default_storage
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from community.gifts import pictures, presenters, puzzles, services
from community.gifts.models import MAX_MESSAGE, Gift
from tilelight.accounts.models import User
from tilelight.errors import NotFound
from works.pictures.problems import Problem
from works.refusals import explain


@require_safe
@never_cache
def gifts_page(request: HttpRequest) -> HttpResponse:
    """Open to visitors: their first gift makes them a guest."""
    gifts = Gift.objects.filter(sender_id=request.user.pk).order_by("-created_at_ms")
    context = {
        "gifts": [presenters.present_sent_gift(gift, request) for gift in gifts],
        "counts": puzzles.OFFERED_COUNTS,
        "max_message": MAX_MESSAGE,
        "limit": {"bytes": settings.MAX_PICTURE_BYTES, "text": explain(Problem.TOO_MANY_BYTES)},
    }
    return render(request, "community/gifts.html", context)


@require_safe
@never_cache
def sent_page(request: HttpRequest, gift_id: str) -> HttpResponse:
    """For the sender. Anybody else who was given this address gets the puzzle."""
    gift = Gift.objects.filter(id=gift_id, sender_id=request.user.pk).first()
    if gift is None:
        return gift_page(request, gift_id)
    context = {"gift": presenters.present_sent_gift(gift, request)}
    return render(request, "community/gift_sent.html", context)


@require_safe
@never_cache
def gift_page(request: HttpRequest, gift_id: str) -> HttpResponse:
    try:
        gift = services.find_gift(gift_id)
    except NotFound:
        return render(request, "community/gift_gone.html", status=404)
    sender: User = gift.sender
    context = {
        "puzzle": presenters.present_puzzle(gift),
        # A guest's name is made up, and would mean nothing to the reader.
        "sender_name": "" if sender.is_guest else sender.name,
        "is_own": sender == request.user,
    }
    return render(request, "community/gift.html", context)


@require_safe
def gift_picture(request: HttpRequest, gift_id: str, part: str) -> HttpResponseBase:
    has_key = constant_time_compare(request.GET.get("key", ""), presenters.picture_key(gift_id))
    if not (part == pictures.SHEET or (part == pictures.WHOLE and has_key)):
        raise Http404
    try:
        file = default_storage.open(pictures.file_name(services.find_gift(gift_id).id, part))
    except FileNotFoundError:
        raise Http404 from None
    headers = {"Cache-Control": "private, max-age=3600", "X-Robots-Tag": "noindex"}
    return FileResponse(file, content_type="image/jpeg", filename="gift.jpg", headers=headers)
