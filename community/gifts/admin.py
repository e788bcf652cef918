from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from community.gifts.models import Gift
from community.gifts.presenters import present_opened_gift
from works.moderation.admin import ModerationAdmin, thumbnail


class GiftAdmin(ModerationAdmin):
    """For acting on a complaint. Gifts are private, so the list shows none of their content."""

    list_display = ["id", "sender"]
    list_select_related = ["sender"]
    search_fields = ["=id", "=sender__username"]
    ordering = ["-created_at_ms"]
    fields = ["picture", "message", "sender"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_view_permission(request)

    @admin.display(description=_("picture"))
    def picture(self, gift: Gift) -> str:
        return thumbnail(present_opened_gift(gift)["pictureUrl"])
