"""The community's share of an account's merge, export and deletion."""

from contextlib import suppress

from django.core.files.storage import default_storage
from django.db.models import Q

from community.comments.services import delete_comment
from community.gifts import pictures
from community.gifts.presenters import present_sent_gift
from community.models import (
    Block,
    Collection,
    Comment,
    CommentReport,
    CommentsOff,
    Follow,
    Gift,
    Notice,
)
from tilelight.accounts.export import Archive
from tilelight.accounts.models import User


def merge(guest: User, account: User) -> None:
    """A guest cannot comment or be followed. Rows that the account has too go with the guest."""
    Gift.objects.filter(sender=guest).update(sender=account)
    Collection.objects.filter(owner=guest).update(owner=account)
    Notice.objects.filter(recipient=guest).update(recipient=account)
    for model in (Block, Follow):
        already = model.objects.filter(player=account).values("other")
        rows = model.objects.filter(player=guest).exclude(Q(other=account) | Q(other__in=already))
        rows.update(player=account)
    Follow.objects.filter(player=account).filter(
        Q(other__in=Block.objects.filter(player=account).values("other"))
        | Q(other__in=Block.objects.filter(other=account).values("player"))
    ).delete()
    reported = CommentReport.objects.filter(reporter=account).values("comment")
    reports = CommentReport.objects.filter(reporter=guest).exclude(comment__in=reported)
    reports.update(reporter=account)


def export(player: User, archive: Archive) -> None:
    gifts = list(Gift.objects.filter(sender=player).order_by("created_at_ms"))
    collections = Collection.objects.filter(owner=player).prefetch_related("items")
    archive.add_json(
        "community",
        {
            "comments": [
                {
                    "commentId": comment.id,
                    "workId": comment.work_id,
                    "replyTo": comment.parent_id,
                    "text": comment.text,
                    "status": comment.status,
                    "createdAtMs": comment.created_at_ms,
                }
                for comment in Comment.objects.filter(author=player).order_by("created_at_ms")
            ],
            "commentReports": [
                {"commentId": report.comment_id, "reason": report.reason, "note": report.note}
                for report in CommentReport.objects.filter(reporter=player)
            ],
            "commentsOff": [row.work_id for row in CommentsOff.objects.filter(work__author=player)],
            "following": [row.other_id for row in Follow.objects.filter(player=player)],
            "blocked": [row.other_id for row in Block.objects.filter(player=player)],
            "notices": [
                {"kind": notice.kind, "workId": notice.work_id, "createdAtMs": notice.created_at_ms}
                for notice in Notice.objects.filter(recipient=player)
            ],
            "collections": [
                {
                    "title": collection.title,
                    "description": collection.description,
                    "public": collection.is_public,
                    "workIds": [item.work_id for item in collection.items.all()],
                }
                for collection in collections
            ],
            "gifts": [present_sent_gift(gift) for gift in gifts],
        },
    )
    for gift in gifts:
        name = pictures.file_name(gift.id, pictures.WHOLE)
        with suppress(FileNotFoundError), default_storage.open(name) as file:
            archive.add_file(f"gifts/{gift.id}.jpg", file)


def erase(player: User) -> None:
    """Other players' replies stay, and so do the player's reports, without their notes."""
    for comment in Comment.objects.filter(author=player).order_by("work_id"):
        delete_comment(comment=comment)
    CommentReport.objects.filter(reporter=player).update(note="")
