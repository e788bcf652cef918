from typing import Any

from django.dispatch import receiver

from works.models import Work
from works.search.indexing import work_listed
from works.search.models import Listing
from works.similar.shelves import shelve


@receiver(work_listed)
def shelve_listed_work(work: Work, listing: Listing, **kwargs: Any) -> None:
    shelve(work=work, listing=listing)
