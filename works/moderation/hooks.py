from tilelight.accounts.export import Archive
from tilelight.accounts.models import User
from tilelight.site import hooks
from works.moderation.api import present_report
from works.moderation.models import Decision, Report
from works.moderation.services import open_reports

hooks.routes.add("works.moderation.urls")


@hooks.merge_guest.add
def merge_reports(guest: User, account: User) -> None:
    already = open_reports().filter(reporter=account).values("work")
    open_reports().filter(reporter=guest, work__in=already).delete()
    Report.objects.filter(reporter=guest).update(reporter=account)


@hooks.export_account.add
def export_moderation(player: User, archive: Archive) -> None:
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


@hooks.delete_account.add
def erase_report_notes(player: User) -> None:
    """The report stays, without its author or their note."""
    Report.objects.filter(reporter=player).update(note="")
