"""Opaque ids: random, so that none can be guessed."""

import base64
import secrets

from django.db import models

ID_LENGTH = 20


def new_id() -> str:
    """100 random bits, in letters and digits that are safe in URLs and file names."""
    return base64.b32encode(secrets.token_bytes(15)).decode().lower()[:ID_LENGTH]


class OpaqueIdModel(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id, editable=False)

    class Meta:
        abstract = True
