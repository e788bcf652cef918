from typing import Any, TypedDict, cast

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from community.comments import reading, services
from community.comments.models import MAX_COMMENT, Comment
from tilelight.accounts.models import User
from tilelight.accounts.people import PersonJson, person
from tilelight.api import fields
from tilelight.api.paging import CursorQuery, list_of
from tilelight.api.schema import documented
from tilelight.api.views import ApiView, PublicApiView, parse
from tilelight.timesource import now_ms
from tilelight.web import ratelimit
from works import access
from works.moderation.api import ReportBody


class CommentBody(serializers.Serializer[Any]):
    text = fields.Text(max_length=MAX_COMMENT)


class NewCommentBody(CommentBody):
    replyTo = fields.Id(required=False, allow_null=True, source="reply_to")


class CommentJson(TypedDict):
    commentId: str
    author: PersonJson
    text: str
    # The first comment of its thread.
    replyTo: str | None
    status: str
    createdAtMs: int
    editedAtMs: int | None


def present_comment(comment: Comment) -> CommentJson:
    return {
        "commentId": comment.id,
        "author": person(cast(User, comment.author)),
        "text": comment.text,
        "replyTo": comment.parent_id,
        "status": comment.status,
        "createdAtMs": comment.created_at_ms,
        "editedAtMs": comment.edited_at_ms,
    }


class CommentsView(PublicApiView):
    @documented(
        "List a work's comments, each before its replies",
        query=CursorQuery,
        reply=list_of(CommentJson),
    )
    def get(self, request: Request, work_id: str) -> Response:
        reading.check_site_has_comments()
        work = access.visible_work(self.viewer, work_id)
        cursor = parse(CursorQuery, request.query_params).get("cursor")
        if reading.are_switched_off(work):
            return Response({"results": [], "next": None})
        threads, page = reading.threads_of(work, self.viewer, cursor=cursor)
        results = [present_comment(comment) for thread in threads for comment in thread.comments]
        return Response({"results": results, "next": page.next_url(request)})

    @documented("Comment on a work", body=NewCommentBody, reply=CommentJson, status=201)
    def post(self, request: Request, work_id: str) -> Response:
        work = access.visible_work(self.player, work_id)
        body = parse(NewCommentBody, request.data)
        ratelimit.spend(request, "comments")
        comment = services.add_comment(work=work, author=self.player, now_ms=now_ms(), **body)
        return Response(present_comment(comment), status=201)


class CommentsOffView(ApiView):
    @documented("Switch off the comments of your work")
    def put(self, request: Request, work_id: str) -> Response:
        services.switch_comments(work=access.own_work(self.player, work_id), off=True)
        return Response(status=204)

    @documented("Switch on the comments of your work")
    def delete(self, request: Request, work_id: str) -> Response:
        services.switch_comments(work=access.own_work(self.player, work_id), off=False)
        return Response(status=204)


class CommentView(ApiView):
    @documented("Edit your comment", body=CommentBody, reply=CommentJson)
    def patch(self, request: Request, comment_id: str) -> Response:
        comment, body = self._own(comment_id), parse(CommentBody, request.data)
        ratelimit.spend(request, "comments")
        services.edit_comment(comment=comment, author=self.player, now_ms=now_ms(), **body)
        return Response(present_comment(comment))

    @documented("Delete your comment")
    def delete(self, request: Request, comment_id: str) -> Response:
        services.delete_comment(comment=self._own(comment_id))
        return Response(status=204)

    def _own(self, comment_id: str) -> Comment:
        comment = reading.visible_comment(self.player, comment_id)
        if comment.author_id != self.player.id:
            raise reading.no_such_comment()
        return comment


class HiddenCommentView(ApiView):
    @documented("Hide a comment on your work")
    def put(self, request: Request, comment_id: str) -> Response:
        return self._set(comment_id, hidden=True)

    @documented("Show a comment that you hid")
    def delete(self, request: Request, comment_id: str) -> Response:
        return self._set(comment_id, hidden=False)

    def _set(self, comment_id: str, *, hidden: bool) -> Response:
        comment = reading.visible_comment(self.player, comment_id)
        if not access.is_author(self.player, comment.work):
            raise reading.no_such_comment()
        services.set_hidden(comment=comment, hidden=hidden)
        return Response(status=204)


class CommentReportsView(ApiView):
    @documented("Report a comment to the moderators", body=ReportBody)
    def post(self, request: Request, comment_id: str) -> Response:
        reading.check_site_has_comments()
        comment = reading.visible_comment(self.player, comment_id)
        body = parse(ReportBody, request.data)
        ratelimit.spend(request, "reports")
        services.report_comment(comment=comment, reporter=self.player, now_ms=now_ms(), **body)
        return Response(status=204)
