"""Write notices. Telling a player of the same thing again changes nothing."""

from community.comments.models import Comment, CommentStatus
from community.notices.models import LastRead, Notice, NoticeKind
from tilelight.accounts.models import User
from tilelight.timesource import DAY_MS
from works.models import Work

KEPT_MS = 180 * DAY_MS


def notify_of_comment(comment: Comment, *, now_ms: int) -> None:
    if comment.status != CommentStatus.SHOWN:
        return
    kinds = {comment.work.author_id: NoticeKind.COMMENT, comment.addressee_id: NoticeKind.REPLY}
    about = {"actor_id": comment.author_id, "work_id": comment.work_id, "created_at_ms": now_ms}
    for recipient_id, kind in kinds.items():
        if recipient_id not in (None, comment.author_id):
            Notice.objects.get_or_create(
                recipient_id=recipient_id, comment=comment, defaults={**about, "kind": kind}
            )


def notify_of_remix(work: Work) -> None:
    if work.remix_of_author_id not in (None, work.author_id):
        Notice.objects.get_or_create(
            recipient_id=work.remix_of_author_id,
            kind=NoticeKind.REMIX,
            work=work,
            defaults={"actor_id": work.author_id, "created_at_ms": work.updated_at_ms},
        )


def mark_read(*, player: User, now_ms: int) -> None:
    LastRead.objects.update_or_create(player=player, defaults={"at_ms": now_ms})


def delete_old_notices(*, now_ms: int) -> None:
    Notice.objects.filter(created_at_ms__lt=now_ms - KEPT_MS).delete()
