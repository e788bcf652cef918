"""The search index. Every row is derived from works; `tilelight reindex` makes them anew."""

from django.db import models

from tilelight.ids import ID_LENGTH


class Ranked(models.Model):
    """One number for each order of the plaza. Higher comes first."""

    published_at_ms = models.BigIntegerField()
    popularity = models.BigIntegerField()
    trend = models.BigIntegerField()

    class Meta:
        abstract = True


class Listing(Ranked):
    """A work that is on the plaza: published and public. Its id breaks ties in every order."""

    work = models.OneToOneField("works.Work", models.CASCADE, related_name="+")
    author_id = models.CharField(max_length=ID_LENGTH)
    # As they were when last indexed, to tell what an edit has changed. Tags are keys.
    author_name = models.TextField()
    tags = models.JSONField(default=list)
    # The postings still hold the ranks from before a play or a like.
    ranks_changed = models.BooleanField(default=False)
    # The `indexing.VERSION` that wrote its rows.
    version = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["version"], name="listing_by_version"),
            models.Index(fields=["published_at_ms", "id"], name="listing_new"),
            models.Index(fields=["popularity", "id"], name="listing_popular"),
            models.Index(fields=["trend", "id"], name="listing_trending"),
            models.Index(fields=["author_id", "published_at_ms", "id"], name="listing_by_author"),
            models.Index(
                fields=["id"], condition=models.Q(ranks_changed=True), name="listing_ranks_changed"
            ),
        ]

    def __str__(self) -> str:
        return self.work_id


class Posting(Ranked):
    """A term of a listing.

    It repeats the listing's ranks so that the first page for a term is the first rows of an
    index, however many works share that term.
    """

    listing = models.ForeignKey(Listing, models.CASCADE, related_name="postings", db_index=False)
    term = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["listing", "term"], name="posting_once")]
        indexes = [
            models.Index(fields=["term", "published_at_ms", "listing"], name="posting_new"),
            models.Index(fields=["term", "popularity", "listing"], name="posting_popular"),
            models.Index(fields=["term", "trend", "listing"], name="posting_trending"),
        ]

    def __str__(self) -> str:
        return self.term


class FormerRank(models.Model):
    """A listing's ranks before a play or a like moved it, for readers who began paging earlier."""

    listing = models.ForeignKey(Listing, models.CASCADE, related_name="+", db_index=False)
    # Postings take their listing's ranks a few seconds late, so their moves are recorded apart.
    of_postings = models.BooleanField()
    popularity = models.BigIntegerField()
    trend = models.BigIntegerField()
    moved_at_ms = models.BigIntegerField()

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["listing", "id"], name="former_rank_by_listing")]

    def __str__(self) -> str:
        return str(self.listing_id)


class TagCount(models.Model):
    """How many listings carry a tag. The row with the empty tag counts all listings."""

    ALL_LISTINGS = ""

    tag = models.TextField(unique=True)
    # How the first work that carried this key spelled it.
    spelling = models.TextField(blank=True)
    listings = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["-listings", "tag"], name="tag_count_commonest")]

    def __str__(self) -> str:
        return self.tag
