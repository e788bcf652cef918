from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from community.collections.models import Collection
from works.moderation.admin import ModerationAdmin
from works.search import generation


class CollectionAdmin(ModerationAdmin):
    """Moderators feature public collections, or make them private. They see no private one."""

    list_display = ["title", "owner", "featured_position"]
    list_editable = ["featured_position"]
    list_select_related = ["owner"]
    search_fields = ["=id", "title", "=owner__username"]
    fields = ["title", "description", "owner", "is_public", "featured_position"]
    readonly_fields = ["title", "description", "owner"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Collection]:
        return Collection.objects.filter(is_public=True)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_view_permission(request)

    def view_on_site(self, obj: Collection) -> str:
        return f"/collections/{obj.id}"

    def save_model(self, request: HttpRequest, obj: Collection, form: Any, change: bool) -> None:
        if not obj.is_public:
            obj.featured_position = None
        obj.save(update_fields=["is_public", "featured_position"])
        generation.start_generation()
