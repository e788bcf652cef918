from typing import TypeVar

from django.contrib.admin.utils import unquote
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import Http404, HttpRequest
from django.template.response import TemplateResponse

from tilelight.web.read_only_admin import ReadOnlyAdmin

Row = TypeVar("Row", bound=Model)


class AdminWithPages(ReadOnlyAdmin[Row]):
    """Adds pages of its own, in the admin's frame."""

    class Media:
        css = {"all": ["css/wallet/admin.css"]}

    def viewable_object(self, request: HttpRequest, object_id: str) -> Row:
        if not self.has_view_permission(request):
            raise PermissionDenied
        found = self.get_object(request, unquote(object_id))
        if found is None:
            raise Http404
        return found

    def page(self, request: HttpRequest, template: str, **context: object) -> TemplateResponse:
        request.current_app = self.admin_site.name
        frame = {**self.admin_site.each_context(request), "opts": self.opts, "media": self.media}
        return TemplateResponse(request, f"wallet/admin/{template}", {**frame, **context})
