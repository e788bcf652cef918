from django.conf import settings
from django.db import models


class Bucket(models.Model):
    """A player's saves of one mode: usually one, more while they wait to be merged."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="buckets")
    name = models.CharField(max_length=64)
    revision = models.CharField(max_length=32)
    # Text rather than a JSON column: PostgreSQL's would reorder keys and refuse a NUL.
    saves_json = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "name"], name="one_bucket_per_mode")
        ]

    def __str__(self) -> str:
        return self.name
