"""Which comments a viewer sees."""

from dataclasses import dataclass, field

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


@dataclass
class Thread:
    # None where the viewer may see only the replies.
    first: Comment | None = None
    replies: list[Comment] = field(default_factory=list)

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
        .filter(
            Exists(visible.filter(id=OuterRef("id")))
            | Exists(visible.filter(parent=OuterRef("id")))
        )
        .only("created_at_ms")
    )
    page = paginate(firsts, order=["-created_at_ms", "-id"], cursor=cursor, size=THREADS_A_PAGE)
    threads = {row.id: Thread() for row in page.rows}
    comments = visible.filter(Q(id__in=threads) | Q(parent__in=threads)).select_related("author")
    for comment in comments.order_by("created_at_ms", "id"):
        if comment.parent_id:
            threads[comment.parent_id].replies.append(comment)
        else:
            threads[comment.id].first = comment
    return list(threads.values()), page


def no_such_comment() -> NotFound:
    return NotFound("comment_not_found", _("This comment is no longer there."))
