"""What happens to a player's reports when their account is merged, exported or deleted."""

from typing import Any

from django.dispatch import receiver

from tilelight.accounts.models import User
from tilelight.accounts.signals import account_deleting, account_exporting, guest_merging
from works.moderation.api import present_report
from works.moderation.models import Decision, Report
from works.moderation.services import open_reports


@receiver(guest_merging)
def bring_reports_along(guest: User, account: User, **kwargs: Any) -> None:
    already = open_reports().filter(reporter=account).values("work")
    open_reports().filter(reporter=guest, work__in=already).delete()
    Report.objects.filter(reporter=guest).update(reporter=account)


@receiver(account_exporting)
def export_moderation(player: User, archive: Any, **kwargs: Any) -> None:
    reports = Report.objects.filter(reporter=player)
    archive.add_json("reports.json", [present_report(report) for report in reports])
    # Dismissals are left out: they would tell a creator that somebody reported them.
    decisions = Decision.objects.filter(work__author=player).exclude(verdict="dismiss")
    archive.add_json(
        "moderation.json",
        [
            {"workId": d.work_id, "verdict": d.verdict, "createdAtMs": d.created_at_ms}
            | ({"reason": d.reason} if d.is_explained else {})
            for d in decisions
        ],
    )


@receiver(account_deleting)
def erase_report_notes(player: User, **kwargs: Any) -> None:
    """The complaint stands, without its author or their words."""
    Report.objects.filter(reporter=player).update(note="")
