"""The moderators' pages. Nothing here edits a row: every change is a decision."""

from datetime import datetime
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _

from tilelight import timesource
from tilelight.accounts.models import User
from tilelight.errors import Refusal
from works.access import ready_levels
from works.admin import ModeratorsAdmin
from works.models import Work, WorkStatus
from works.moderation import queues, services
from works.moderation.models import MAX_NOTE, Decision, QueuedWork, Report, Verdict

BUTTONS = {
    Verdict.APPROVE: _("Approve"),
    Verdict.SEND_BACK: _("Send back"),
    Verdict.DISMISS: _("Dismiss the reports"),
    Verdict.TAKE_DOWN: _("Take down"),
    Verdict.RESTORE: _("Restore"),
}


class DecisionForm(forms.Form):
    verdict = forms.ChoiceField(choices=Verdict.choices)
    reason = forms.CharField(max_length=MAX_NOTE, required=False)
    seen_version = forms.IntegerField(required=False)


class SeenActionForm(ActionForm):
    # When the list was shown, so that nothing changed since then is approved unseen.
    seen_version = forms.IntegerField(
        widget=forms.HiddenInput, label="", required=False, initial=lambda: timesource.now_ms()
    )


class ReasonActionForm(SeenActionForm):
    reason = forms.CharField(label=_("Reason:"), max_length=MAX_NOTE, required=False)


def bulk_action(verdict: Verdict) -> Any:
    @admin.action(description=BUTTONS[verdict], permissions=["change"])
    def act(page: "WorkAdmin", request: HttpRequest, works: QuerySet[Work]) -> None:
        # The admin has validated the action form by now.
        fields = {
            "reason": request.POST.get("reason", ""),
            "seen_version": forms.IntegerField(required=False).clean(
                request.POST.get("seen_version")
            ),
        }
        for work in works:
            page.decide(request, work, verdict=verdict, **fields)

    act.__name__ = verdict.value
    return act


def thumbnail(url: str | None) -> str:
    return format_html('<img class="thumbnail" src="{}" alt="" loading="lazy">', url) if url else ""


class ModerationAdmin(ModeratorsAdmin):
    """One permission, to change works, makes a member of staff a moderator."""

    list_per_page = 50
    show_full_result_count = False

    class Media:
        css = {"all": ["css/moderation/review.css"]}


@admin.register(Work)
class WorkAdmin(ModerationAdmin):
    list_display = ["cover_thumbnail", "title", "author", "status", "visibility", "play_count"]
    list_display_links = ["title"]
    list_filter = ["status", "visibility"]
    list_select_related = ["author"]
    search_fields = ["=id", "title", "author__name", "author__username"]
    ordering = ["-updated_at_ms"]
    action_form = ReasonActionForm
    actions = [bulk_action(verdict) for verdict in BUTTONS]

    @admin.display(description=_("cover"))
    def cover_thumbnail(self, work: Work) -> str:
        return thumbnail(work.cover_url)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_view_permission(request)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        """The review page: everything that the public would see, the reports, and the verdicts."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        work = get_object_or_404(Work.objects.select_related("author"), id=object_id)
        form = DecisionForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            fields = {**form.cleaned_data, "verdict": Verdict(form.cleaned_data["verdict"])}
            if self.decide(request, work, **fields):
                return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "media": self.media,
            "title": work.title,
            "work": work,
            "form": form,
            "levels": ready_levels(work.id),
            "reports": work.reports.select_related("reporter", "decision")[:100],
            "decisions": work.decisions.select_related("moderator")[:100],
            "buttons": [(v.value, BUTTONS[v]) for v in services.possible_verdicts(work)],
        }
        return TemplateResponse(request, "moderation/review.html", context)

    def decide(self, request: HttpRequest, work: Work, **fields: Any) -> bool:
        moderator = cast(User, request.user)
        try:
            decision = services.decide(
                work=work, moderator=moderator, now_ms=timesource.now_ms(), **fields
            )
        except Refusal as refusal:
            messages.error(request, f"{work.title}: {refusal.message}")
            return False
        messages.success(request, f"{work.title}: {decision}")
        return True


@admin.register(QueuedWork)
class QueueAdmin(WorkAdmin):
    """The most reported first, then whoever has waited longest."""

    list_display = ["pictures_shown", "title", "author", "status", "report_count", "complaints"]
    change_list_template = "moderation/queue.html"
    list_filter = []
    search_fields = []
    ordering = []
    actions = [bulk_action(verdict) for verdict in BUTTONS if verdict != Verdict.RESTORE]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Work]:
        reported = services.open_reports().values("work")
        pending = Work.objects.filter(status=WorkStatus.PENDING).values("id")
        return (
            QueuedWork.objects.filter(id__in=reported.order_by().union(pending))
            .annotate(open_reports=Count("reports", filter=Q(reports__decision=None)))
            .prefetch_related("levels__picture", "reports")
            .order_by("-open_reports", "updated_at_ms")
        )

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        context = {
            "title": _("Works waiting for a moderator"),
            "other_queues": [queue() for queue in queues.others],
        }
        return super().changelist_view(request, context)

    @admin.display(description=_("pictures"))
    def pictures_shown(self, work: Work) -> str:
        urls = [level.picture.cover_url for level in work.levels.all() if level.picture.is_ready]
        more = f"+{len(urls) - 4}" if len(urls) > 4 else ""
        shown = format_html_join("", "{}", ([thumbnail(url)] for url in urls[:4]))
        return format_html('<span class="thumbnails thumbnails--four">{}{}</span>', shown, more)

    @admin.display(description=_("reports"), ordering="open_reports")
    def report_count(self, work: Any) -> int:
        return int(work.open_reports)

    @admin.display(description=_("latest reports"))
    def complaints(self, work: Work) -> str:
        latest = [report for report in work.reports.all() if report.decision_id is None][:3]
        return format_html_join(
            "", "<div><b>{}</b> {}</div>", ((report, report.note[:120]) for report in latest)
        )


class LogAdmin(ModerationAdmin):
    """A read-only history whose rows lead to the review page."""

    list_display_links = None
    search_fields = ["=work__id", "work__title"]

    @admin.display(description=_("work"))
    def reviewed_work(self, row: Report | Decision) -> str:
        return format_html(
            '<a class="thumbnails" href="{}">{}{}</a>',
            reverse("admin:works_work_change", args=[row.work_id]),
            thumbnail(row.work.cover_url),
            row.work.title,
        )

    @admin.display(description=_("time"), ordering="created_at_ms")
    def time(self, row: Report | Decision) -> datetime:
        return timesource.as_datetime(row.created_at_ms)


@admin.register(Report)
class ReportAdmin(LogAdmin):
    list_display = ["reviewed_work", "reason", "note", "reporter", "decision", "time"]
    list_filter = ["reason", ("decision", admin.EmptyFieldListFilter)]
    list_select_related = ["work", "reporter", "decision"]


@admin.register(Decision)
class DecisionAdmin(LogAdmin):
    list_display = ["reviewed_work", "verdict", "reason", "moderator", "time"]
    list_filter = ["verdict"]
    list_select_related = ["work", "moderator"]
