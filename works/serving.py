"""Serves cut pictures, to those who may see them. No address leads to an original."""

from django.core.files.storage import default_storage
from django.http import FileResponse, HttpRequest, HttpResponseBase, HttpResponseNotFound
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe
from rest_framework.request import Request

from tilelight.accounts.authentication import BearerAuthentication
from works import access, files
from works.models import Picture, PictureStatus

# The bytes never change, but a shared cache must forget a removed picture within the hour.
_OPEN = "public, max-age=31536000, s-maxage=3600, immutable"
_PRIVATE = "private, max-age=31536000, immutable"
_BLOCK_BYTES = 256 * 1024


@require_safe
def picture_part(request: HttpRequest, picture_id: str, part: str) -> HttpResponseBase:
    picture = (
        Picture.objects.filter(id=picture_id, status=PictureStatus.READY)
        .select_related("work")
        .only("owner", "tries", "is_blocked", "released_at_ms", "work__status")
        .first()
    )
    caching = _caching(request, picture, part) if picture else None
    if picture is None or caching is None:
        return _not_found()
    etag = f'"{picture.id}-{part}"'
    response: HttpResponseBase | None = get_conditional_response(request, etag=etag)
    if response is None:
        try:
            file = default_storage.open(files.part_name(picture.id, picture.tries, part))
        except FileNotFoundError:
            return _not_found()
        response = FileResponse(file, content_type="image/jpeg", filename=f"{part}.jpg")
        response.block_size = _BLOCK_BYTES
    response["ETag"] = etag
    response["Cache-Control"] = caching
    return response


def _caching(request: HttpRequest, picture: Picture, part: str) -> str | None:
    """How the reply may be cached, or None if this caller may not have it."""
    # The session is read last: touching it would make an open picture vary by cookie.
    if part in files.PUBLIC_PARTS and access.is_open_to_all(picture):
        return _OPEN
    if part in files.PUBLIC_PARTS:
        allowed = access.may_see_private_picture(_viewer(request), picture)
    else:
        allowed = part == files.OVERVIEW and access.is_owner(_viewer(request), picture)
    return _PRIVATE if allowed else None


def _viewer(request: HttpRequest) -> access.Viewer:
    found = BearerAuthentication().authenticate(Request(request))
    return found[0] if found else request.user


def _not_found() -> HttpResponseNotFound:
    return HttpResponseNotFound(headers={"Cache-Control": "no-store"})
