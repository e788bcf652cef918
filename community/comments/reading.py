"""Which comments a viewer sees."""

from collections import defaultdict
from typing import NamedTuple

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from community.comments.models import Comment, CommentsOff, CommentStatus
from community.follows.services import blocked_by
from tilelight.accounts.models import User
from tilelight.api.paging import Page, paginate
from tilelight.errors import Forbidden, NotFound
from works import access
from works.models import Work

THREADS_A_PAGE = 20


class Thread(NamedTuple):
    # None where the viewer may see only the replies.
    first: Comment | None
    replies: list[Comment]

    @property
    def comments(self) -> list[Comment]:
        return [self.first, *self.replies] if self.first else self.replies


def check_site_has_comments() -> None:
    if settings.COMMENTS == "off":
        raise Forbidden("comments_off", _("This site has no comments."))


def are_switched_off(work: Work) -> bool:
    return CommentsOff.objects.filter(work=work).exists()


def visible_comments(viewer: User | None) -> QuerySet[Comment]:
    """An author sees all of their own, and a work's creator also those that they hid."""
    comments = Comment.objects.filter(author__is_active=True)
    shown = Q(status=CommentStatus.SHOWN)
    if viewer is None:
        return comments.filter(shown)
    hidden = Q(status=CommentStatus.HIDDEN, work__author=viewer)
    return comments.filter(shown | hidden | Q(author=viewer)).exclude(
        author__in=blocked_by(viewer.id)
    )


def visible_comment(viewer: User, comment_id: str) -> Comment:
    comment = (
        visible_comments(viewer).select_related("work", "author").filter(id=comment_id).first()
    )
    if comment is None or not (comment.author == viewer or access.may_see(viewer, comment.work)):
        raise no_such_comment()
    return comment


def threads_of(
    work: Work, viewer: User | None, *, cursor: str | None = None, only: str | None = None
) -> tuple[list[Thread], Page[Comment]]:
    """The newest threads first, each with all of its replies. Two queries."""
    visible = visible_comments(viewer).filter(work=work)
    firsts = (
        Comment.objects.filter(work=work, parent=None, **({"id": only} if only else {}))
        .annotate(is_visible=Exists(visible.filter(id=OuterRef("id"))))
        .filter(Q(is_visible=True) | Exists(visible.filter(parent=OuterRef("id"))))
        .select_related("author")
    )
    page = paginate(firsts, order=["-created_at_ms", "-id"], cursor=cursor, size=THREADS_A_PAGE)
    replies = defaultdict(list)
    answers = visible.filter(parent__in=page.rows).select_related("author")
    for reply in answers.order_by("created_at_ms", "id"):
        replies[reply.parent_id].append(reply)
    threads = [
        Thread(first if first.is_visible else None, replies[first.id]) for first in page.rows
    ]
    return threads, page  # type: ignore[return-value]  # The rows have an annotation more.


def no_such_comment() -> NotFound:
    return NotFound("comment_not_found", _("This comment is no longer there."))
