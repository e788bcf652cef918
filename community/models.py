"""Each part of the community keeps its models in its own folder."""

from community.collections.models import Collection, CollectionItem
from community.comments.models import Comment, CommentReport, CommentsOff
from community.follows.models import Block, Follow
from community.gifts.models import Gift
from community.notices.models import LastRead, Notice

__all__ = [
    "Block",
    "Collection",
    "CollectionItem",
    "Comment",
    "CommentReport",
    "CommentsOff",
    "Follow",
    "Gift",
    "LastRead",
    "Notice",
]
