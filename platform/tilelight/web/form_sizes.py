"""Refuses an oversized text before any page or form reads it, allauth's and the admin's too."""

from django.http import HttpRequest, QueryDict
from django.utils.translation import gettext as _

from tilelight.api.sizes import MAX_TEXT_LENGTH
from tilelight.errors import TooLarge


def size_refusal(request: HttpRequest) -> TooLarge | None:
    if request.method == "GET" and not request.META.get("QUERY_STRING"):
        return None
    # An admin's bulk action lists thousands of ids in one field.
    if _is_oversized(request.GET) or (_is_oversized(request.POST) and not request.user.is_staff):
        message = _("One of the fields has more than %(most)d characters. Go back and shorten it.")
        return TooLarge(message=message % {"most": MAX_TEXT_LENGTH})
    return None


def _is_oversized(fields: QueryDict) -> bool:
    return any(len(text) > MAX_TEXT_LENGTH for _name, texts in fields.lists() for text in texts)
