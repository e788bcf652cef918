from typing import Any, TypedDict

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from tilelight import timesource
from tilelight.api import fields
from tilelight.api.schema import documented
from tilelight.api.views import ApiView, parse
from tilelight.web import ratelimit
from works.access import visible_work
from works.moderation.models import MAX_NOTE, Report, ReportReason
from works.moderation.services import report_work


class ReportBody(serializers.Serializer[Any]):
    reason = serializers.ChoiceField(ReportReason.choices)
    note = fields.Text(max_length=MAX_NOTE, allow_blank=True, default="")


class ReportReply(TypedDict):
    reportId: str
    workId: str
    reason: str
    note: str
    createdAtMs: int


def present_report(report: Report) -> ReportReply:
    return {
        "reportId": report.id,
        "workId": report.work_id,
        "reason": report.reason,
        "note": report.note,
        "createdAtMs": report.created_at_ms,
    }


class ReportsView(ApiView):
    @documented("Report a work to the moderators", body=ReportBody, reply=ReportReply, status=201)
    def post(self, request: Request, work_id: str) -> Response:
        work = visible_work(self.player, work_id)
        body = parse(ReportBody, request.data)
        ratelimit.spend(request, "reports")
        report = report_work(work=work, reporter=self.player, now_ms=timesource.now_ms(), **body)
        return Response(present_report(report), status=201)
