"""Describes the uncropped source of a picture that was cut before sources were described."""

from contextlib import suppress

from django.core.files.storage import default_storage
from PIL import Image

from works import files
from works.models import Picture, PictureStatus, Work
from works.pictures.appearance import appearance_vector, fingerprint


def describe_missing_sources(work: Work) -> None:
    pictures = Picture.objects.filter(
        work=work, status=PictureStatus.READY, original__isnull=False, source_appearance=b""
    )
    for picture in pictures.only("tries"):
        name = files.part_name(picture.id, picture.tries, files.OVERVIEW)
        # Without it the work is still indexed, and only its other crops go unrecognised.
        with suppress(OSError), default_storage.open(name) as file, Image.open(file) as overview:
            picture.source_appearance = appearance_vector(overview)
            picture.source_fingerprint = fingerprint(overview)
            picture.save(update_fields=["source_appearance", "source_fingerprint"])
