from functools import partial
from typing import Any

from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver

from community.gifts import pictures
from community.gifts.models import Gift
from community.notices.services import notify_of_remix
from works import files
from works.models import Work
from works.signals import work_published


@receiver(work_published)
def tell_the_remixed_author(work: Work, **kwargs: Any) -> None:
    notify_of_remix(work)


@receiver(post_delete, sender=Gift)
def delete_gift_files(instance: Gift, **kwargs: Any) -> None:
    """A signal, because gifts are also deleted with their sender and in the admin."""
    transaction.on_commit(partial(files.delete, pictures.file_names(instance.id)))
