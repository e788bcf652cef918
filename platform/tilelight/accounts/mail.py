"""Mail waits in the database and is sent by a job, so no request depends on the mail server."""

import logging

from django.core.mail import EmailMessage, EmailMultiAlternatives

from tilelight.accounts.models import QueuedMail, User

logger = logging.getLogger(__name__)

# The wait after each failed try: about a day in all. Then the mail is dropped.
RETRY_AFTER_S = (30, 60, 120, 300, 600, 1800, 3600, 7200, 14_400, 28_800, 28_800)
_BATCH = 100


def queue_mail(*, message: EmailMessage, player: User | None, now_ms: int) -> QueuedMail:
    content = {
        "subject": str(message.subject),
        "body": str(message.body),
        "from_email": message.from_email,
        "to": message.to,
        "headers": message.extra_headers,
        "alternatives": [list(part) for part in getattr(message, "alternatives", [])],
    }
    return QueuedMail.objects.create(player=player, content=content, due_at_ms=now_ms)


def send_queued_mail(*, mail_id: str, now_ms: int) -> bool:
    """Try a mail if it is due. False if the mail server did not take it."""
    due = QueuedMail.objects.filter(id=mail_id, due_at_ms__lte=now_ms)
    mail = due.first()
    if mail is None:
        return True
    is_last = mail.tries >= len(RETRY_AFTER_S)
    # Postponed before the try, so that only one job sends it, and a killed job loses nothing.
    wait_s = RETRY_AFTER_S[-1 if is_last else mail.tries]
    if not due.update(tries=mail.tries + 1, due_at_ms=now_ms + wait_s * 1000):
        return True
    try:
        EmailMultiAlternatives(**mail.content).send()
    except Exception as error:  # Each mail backend has errors of its own.
        if is_last:
            logger.error("Mail %s could not be sent, and is dropped: %r", mail.id, error)
            mail.delete()
        else:
            logger.warning("Mail %s is tried again in %d s: %r", mail.id, wait_s, error)
        return False
    mail.delete()
    return True


def send_due_mails(*, now_ms: int) -> None:
    """Stops at the first failure, so that a hanging mail server is waited for only once."""
    due = QueuedMail.objects.filter(due_at_ms__lte=now_ms).order_by("due_at_ms")
    for mail_id in due.values_list("id", flat=True)[:_BATCH]:
        if not send_queued_mail(mail_id=mail_id, now_ms=now_ms):
            return
