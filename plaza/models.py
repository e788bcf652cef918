from django.conf import settings
from django.db import models

from works.models import Work


class Like(models.Model):
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    work = models.ForeignKey(Work, models.CASCADE, related_name="+")
    created_at_ms = models.BigIntegerField()
    # A like that is taken back keeps its row, so that liking again cannot make a work trend.
    withdrawn = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "work"], name="one_like")]

    def __str__(self) -> str:
        return f"{self.player_id} likes {self.work_id}"
