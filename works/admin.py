"""Levels and pictures, for moderators. Changes go through the studio, takedowns through works."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import filesizeformat
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from tilelight.web.read_only_admin import ReadOnlyAdmin
from works import credits
from works.access import is_moderator
from works.models import Level, Picture
from works.services.publishing import block_pictures_of_deleted_works


class ModeratorsAdmin(ReadOnlyAdmin[Any]):
    def has_module_permission(self, request: HttpRequest) -> bool:
        return is_moderator(request.user)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return is_moderator(request.user)


def _thumbnail(picture: Picture) -> str:
    if not picture.is_ready:
        return picture.get_status_display()
    return format_html('<img src="{}" alt="" height="64" loading="lazy">', picture.cover_url)


@admin.register(Level)
class LevelAdmin(ModeratorsAdmin):
    list_display = ["__str__", "thumbnail", "work", "position", "credit", "problem"]
    list_select_related = ["work", "picture"]
    search_fields = ["=id", "=work__id", "title", "work__title"]
    ordering = ["work_id", "position"]
    fields = [
        *("thumbnail", "work", "position", "title", "alt_text"),
        *credits.FIELDS.values(),
        *("picture", "problem"),
    ]

    @admin.display(description=_("picture"))
    def thumbnail(self, level: Level) -> str:
        return _thumbnail(level.picture)


@admin.register(Picture)
class PictureAdmin(ModeratorsAdmin):
    list_display = ["id", "thumbnail", "work", "owner", "status", "tries", "size", "is_blocked"]
    list_select_related = ["work", "owner"]
    list_filter = ["status", "is_blocked", ("work", admin.EmptyFieldListFilter)]
    search_fields = ["=id", "=work__id", "=owner__username"]
    ordering = ["-created_at_ms"]
    fields = ["thumbnail", "work", "owner", "status", "tries", "size", "aspect", "look_alikes"]
    actions = ["block", "unblock"]

    @admin.action(description=_("Block pictures of deleted works"), permissions=["view"])
    def block(self, request: HttpRequest, pictures: QuerySet[Picture]) -> None:
        self._set_blocked(request, pictures, blocked=True)

    @admin.action(description=_("Unblock pictures of deleted works"), permissions=["view"])
    def unblock(self, request: HttpRequest, pictures: QuerySet[Picture]) -> None:
        self._set_blocked(request, pictures, blocked=False)

    def _set_blocked(
        self, request: HttpRequest, pictures: QuerySet[Picture], *, blocked: bool
    ) -> None:
        if pictures.exclude(work=None).exists():
            messages.warning(
                request, _("Pictures that still have a work were left alone. Take the work down.")
            )
        changed = block_pictures_of_deleted_works(pictures=pictures, blocked=blocked)
        for picture in changed:
            self.log_change(request, picture, "Blocked." if blocked else "Unblocked.")
        messages.info(request, _("Pictures changed: %(count)d.") % {"count": len(changed)})

    @admin.display(description=_("picture"))
    def thumbnail(self, picture: Picture) -> str:
        return _thumbnail(picture)

    @admin.display(description=_("size"), ordering="byte_count")
    def size(self, picture: Picture) -> str:
        return filesizeformat(picture.byte_count)
