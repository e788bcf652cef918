"""Levels and pictures, to look at. Changes go through the studio, and takedowns through works."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.template.defaultfilters import filesizeformat
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from works.models import Level, Picture


class ReadOnlyAdmin(admin.ModelAdmin[Any]):
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


def _thumbnail(picture: Picture) -> str:
    if not picture.is_ready:
        return picture.get_status_display()
    return format_html('<img src="{}" alt="" height="64" loading="lazy">', picture.cover_url)


@admin.register(Level)
class LevelAdmin(ReadOnlyAdmin):
    list_display = ["__str__", "thumbnail", "work", "position", "credit", "problem"]
    list_select_related = ["work", "picture"]
    search_fields = ["=id", "=work__id", "title", "work__title"]
    ordering = ["work_id", "position"]
    fields = ["thumbnail", "work", "position", "title", "alt_text", "credit", "picture", "problem"]

    @admin.display(description=_("picture"))
    def thumbnail(self, level: Level) -> str:
        return _thumbnail(level.picture)


@admin.register(Picture)
class PictureAdmin(ReadOnlyAdmin):
    list_display = ["id", "thumbnail", "work", "owner", "status", "tries", "size", "is_blocked"]
    list_select_related = ["work", "owner"]
    list_filter = ["status", "is_blocked"]
    search_fields = ["=id", "=work__id", "=owner__username"]
    ordering = ["-created_at_ms"]
    fields = ["thumbnail", "work", "owner", "status", "tries", "size", "aspect", "look_alikes"]

    @admin.display(description=_("picture"))
    def thumbnail(self, picture: Picture) -> str:
        return _thumbnail(picture)

    @admin.display(description=_("size"), ordering="byte_count")
    def size(self, picture: Picture) -> str:
        return filesizeformat(picture.byte_count)
