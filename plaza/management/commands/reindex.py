from typing import Any

from django.core.management.base import BaseCommand
from tqdm import tqdm

from works.access import listed_works
from works.search.indexing import index_work
from works.search.models import Listing


class Command(BaseCommand):
    help = "Bring the indexes of search and similar works up to date. Safe on a live site."

    def handle(self, *args: Any, **options: Any) -> None:
        work_ids = {
            *listed_works().values_list("id", flat=True),
            *Listing.objects.values_list("work_id", flat=True),
        }
        for work_id in tqdm(work_ids, unit="work", disable=None):
            index_work(work_id=work_id)
        self.stdout.write(f"Works on the plaza: {Listing.objects.count()}")
