from celery import shared_task

from tilelight import timesource
from tilelight.accounts import mail
from tilelight.ops.jobs import every


@shared_task(name="tilelight.accounts.tasks.send_mail")
def send_mail(mail_id: str) -> None:
    mail.send_queued_mail(mail_id=mail_id, now_ms=timesource.now_ms())


@every(15)
@shared_task(name="tilelight.accounts.tasks.send_due_mails")
def send_due_mails() -> None:
    mail.send_due_mails(now_ms=timesource.now_ms())
