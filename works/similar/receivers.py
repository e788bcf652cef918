from typing import Any

from django.dispatch import receiver

from works.models import Work
from works.search.indexing import work_listed
from works.search.models import Listing
from works.similar.index import index_work


@receiver(work_listed)
def index_listed_work(work: Work, listing: Listing, **kwargs: Any) -> None:
    index_work(work=work, listing=listing)
