from celery import shared_task

from tilelight.ops.jobs import every
from works.search import indexing


@every(5)
@shared_task
def spread_ranks() -> None:
    indexing.spread_ranks()
