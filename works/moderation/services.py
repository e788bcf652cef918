"""Reports, and what moderators do about works."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from tilelight.accounts.models import User
from tilelight.errors import Refused, WrongState
from works.access import no_such_work
from works.models import Work, WorkStatus
from works.moderation.models import EXPLAINED_VERDICTS, Decision, Report, Verdict
from works.services import publishing
from works.services.changes import lock


def open_reports() -> QuerySet[Report]:
    return Report.objects.filter(decision=None)


@transaction.atomic
def report_work(*, work: Work, reporter: User, reason: str, note: str, now_ms: int) -> Report:
    """A player has one open report on a work: reporting again rewrites it."""
    lock(work)
    if work.status != WorkStatus.PUBLISHED:
        raise no_such_work()
    if work.author_id == reporter.id:
        raise Refused("own_work", _("This work is yours. You can withdraw it in the studio."))
    values = {"reason": reason, "note": note}
    report, _created = open_reports().update_or_create(
        work=work,
        reporter=reporter,
        defaults=values,
        create_defaults={**values, "created_at_ms": now_ms},
    )
    return report


def possible_verdicts(work: Work) -> list[Verdict]:
    if work.status == WorkStatus.REMOVED:
        return [Verdict.RESTORE]
    verdicts = [Verdict.APPROVE, Verdict.SEND_BACK] if work.status == WorkStatus.PENDING else []
    if open_reports().filter(work=work).exists():
        verdicts.append(Verdict.DISMISS)
    return [*verdicts, Verdict.TAKE_DOWN]


@transaction.atomic
def decide(
    *,
    work: Work,
    moderator: User,
    verdict: Verdict,
    now_ms: int,
    reason: str = "",
    seen_version: int | None = None,
) -> Decision:
    """Act on a work and log it. `seen_version` is the time of the state that was looked at."""
    lock(work)
    reason = reason.strip()
    if verdict not in possible_verdicts(work):
        raise WrongState("verdict_not_possible", _("That does not apply to this work any more."))
    if verdict in EXPLAINED_VERDICTS and not reason:
        raise Refused("reason_required", _("Give a reason. The creator will read it."))
    has_changed = seen_version is not None and work.updated_at_ms > seen_version
    if verdict == Verdict.APPROVE and has_changed:
        raise WrongState("work_changed", _("The creator has changed this work. Look at it again."))

    match verdict:
        case Verdict.TAKE_DOWN:
            publishing.take_down(work=work, reason=reason, now_ms=now_ms)
        case Verdict.RESTORE:
            publishing.restore(work=work, now_ms=now_ms)
        case Verdict.APPROVE:
            publishing.approve(work=work, now_ms=now_ms)
        case Verdict.SEND_BACK:
            publishing.reject(work=work, reason=reason, now_ms=now_ms)
    decision = Decision.objects.create(
        work=work, moderator=moderator, verdict=verdict, reason=reason, created_at_ms=now_ms
    )
    if verdict in (Verdict.TAKE_DOWN, Verdict.DISMISS):
        open_reports().filter(work=work).update(decision=decision)
    return decision
