from django.urls import path

from community.collections import api as collections
from community.collections.pages import collection_page, collections_page
from community.comments import api as comments
from community.follows import api as follows
from community.gifts import api as gifts
from community.gifts import pages as gift_pages
from community.notices.api import NoticesView, ReadNoticesView
from community.notices.pages import notices_page

_COMMENT = "api/comments/<slug:comment_id>"
_COLLECTION = "api/collections/<slug:collection_id>"

urlpatterns = [
    path("api/works/<slug:work_id>/comments", comments.CommentsView.as_view()),
    path("api/works/<slug:work_id>/comments/off", comments.CommentsOffView.as_view()),
    path(_COMMENT, comments.CommentView.as_view()),
    path(f"{_COMMENT}/hidden", comments.HiddenCommentView.as_view()),
    path(f"{_COMMENT}/reports", comments.CommentReportsView.as_view()),
    path("api/users/<slug:user_id>/follow", follows.FollowView.as_view()),
    path("api/users/<slug:user_id>/block", follows.BlockView.as_view()),
    path("api/notices", NoticesView.as_view()),
    path("api/notices/read", ReadNoticesView.as_view()),
    path("notices", notices_page, name="notices"),
    path("api/collections", collections.CollectionsView.as_view()),
    path(_COLLECTION, collections.CollectionView.as_view()),
    path(f"{_COLLECTION}/works/<slug:work_id>", collections.CollectedWorkView.as_view()),
    path("collections", collections_page, name="collections"),
    path("collections/<slug:collection_id>", collection_page, name="collection"),
    path("api/gifts", gifts.GiftsView.as_view()),
    path("api/gifts/<slug:gift_id>", gifts.GiftView.as_view()),
    path("api/gifts/<slug:gift_id>/solution", gifts.GiftSolutionView.as_view()),
    path("gifts", gift_pages.gifts_page, name="gifts"),
    path("gifts/<slug:gift_id>", gift_pages.gift_page, name="gift"),
    path("gifts/<slug:gift_id>/sent", gift_pages.sent_page, name="gift-sent"),
    path("gifts/<slug:gift_id>/<slug:part>.jpg", gift_pages.gift_picture),
]
