"""The index of similar works. Every row is derived from a listed work."""

from django.db import models


class Portrait(models.Model):
    """A listed work's feature vector (`look`), and its pictures' fingerprints (`prints`)."""

    listing = models.OneToOneField(
        "search.Listing", models.CASCADE, primary_key=True, related_name="+"
    )
    look = models.BinaryField()
    prints = models.BinaryField()

    def __str__(self) -> str:
        return str(self.listing_id)


class Place(models.Model):
    """An index entry: a work's position in one ordering (`shelf`). Similar looks sort together.

    Every work is in each of the orderings by look, and in one ordering for each of its tags.
    """

    portrait = models.ForeignKey(Portrait, models.CASCADE, related_name="places", db_index=False)
    shelf = models.TextField()
    position = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["portrait", "shelf"], name="place_once")]
        indexes = [models.Index(fields=["shelf", "position", "portrait"], name="place_on_shelf")]

    def __str__(self) -> str:
        return f"{self.shelf} {self.position}"
