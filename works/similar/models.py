"""The index of similar works. Every row is derived from a listed work."""

from django.db import models


class WorkFeatures(models.Model):
    """A listed work's feature vector (`look`), and its pictures' fingerprints (`prints`)."""

    listing = models.OneToOneField(
        "search.Listing", models.CASCADE, primary_key=True, related_name="+"
    )
    look = models.BinaryField()
    prints = models.BinaryField()

    def __str__(self) -> str:
        return str(self.listing_id)


class IndexEntry(models.Model):
    """An index entry: a work's position in one ordering. Similar looks sort together.

    Every work is in each of the orderings by look, and in one ordering for each of its tags.
    """

    features = models.ForeignKey(
        WorkFeatures, models.CASCADE, related_name="entries", db_index=False
    )
    ordering = models.TextField()
    position = models.BigIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["features", "ordering"], name="one_entry_an_ordering")
        ]
        indexes = [
            models.Index(fields=["ordering", "position", "features"], name="entry_by_position")
        ]

    def __str__(self) -> str:
        return f"{self.ordering} {self.position}"
