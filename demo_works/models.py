from django.db import models


class LoadedStep(models.Model):
    """A step of loading the demo that is done.

    It outlives what the step made, so that what an admin removes is not made again.
    """

    key = models.CharField(max_length=100, primary_key=True)

    def __str__(self) -> str:
        return self.key
