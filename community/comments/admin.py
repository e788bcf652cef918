"""The moderators' list of comments."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from community.comments import services
from community.comments.models import Comment, CommentStatus
from tilelight import timesource
from tilelight.errors import Refusal
from works.moderation.admin import ModerationAdmin, SeenActionForm
from works.moderation.queues import Queue


def comment_queue() -> Queue:
    url = reverse("admin:community_comment_changelist")
    count = services.waiting_comments().count()
    return Queue(gettext("Comments waiting for a moderator"), count, f"{url}?waiting=yes")


class WaitingFilter(admin.SimpleListFilter):
    title = _("queue")
    parameter_name = "waiting"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", gettext("Waiting"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Comment]) -> QuerySet[Comment]:
        return queryset.filter(id__in=services.waiting_comments()) if self.value() else queryset


class CommentAdmin(ModerationAdmin):
    list_display = ["text", "author", "on_work", "status", "complaints"]
    list_display_links = None
    list_filter = [WaitingFilter, "status"]
    search_fields = ["text", "=author__username", "=work__id"]
    ordering = ["-created_at_ms"]
    action_form = SeenActionForm
    actions = ["allow", "remove"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Comment]:
        comments = Comment.objects.exclude(status=CommentStatus.DELETED)
        return comments.select_related("author", "work").prefetch_related("reports")

    @admin.display(description=_("work"))
    def on_work(self, comment: Comment) -> str:
        return format_html('<a href="{}">{}</a>', comment.url, comment.work.title)

    @admin.display(description=_("reports"))
    def complaints(self, comment: Comment) -> str:
        rows = (
            (report, report.note, "" if report.text == comment.text else report.text)
            for report in list(comment.reports.all())[:10]
        )
        return format_html_join("", "<div><b>{}</b> {} <del>{}</del></div>", rows)

    @admin.action(description=_("Allow, and dismiss the reports"), permissions=["view"])
    def allow(self, request: HttpRequest, comments: QuerySet[Comment]) -> None:
        self._moderate(request, comments, allow=True)

    @admin.action(description=_("Remove from the site"), permissions=["view"])
    def remove(self, request: HttpRequest, comments: QuerySet[Comment]) -> None:
        self._moderate(request, comments, allow=False)

    def _moderate(self, request: HttpRequest, comments: QuerySet[Comment], *, allow: bool) -> None:
        now_ms, changed = timesource.now_ms(), 0
        seen = forms.IntegerField(required=False).clean(request.POST.get("seen_version")) or now_ms
        for comment in comments:
            try:
                services.moderate(comment=comment, allow=allow, seen_at_ms=seen, now_ms=now_ms)
            except Refusal as refusal:
                messages.error(request, f"{comment}: {refusal.message}")
            else:
                changed += 1
        messages.info(request, gettext("Comments changed: %(count)d.") % {"count": changed})
