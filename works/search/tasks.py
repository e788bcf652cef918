from celery import shared_task

from tilelight import timesource
from tilelight.ops.jobs import every
from works.search import indexing


@every(5)
@shared_task
def spread_ranks() -> None:
    indexing.spread_ranks()


@every(5)
@shared_task
def upgrade_listings() -> None:
    indexing.upgrade_listings()


@every(10 * 60)
@shared_task
def forget_former_ranks() -> None:
    indexing.forget_former_ranks(now_ms=timesource.now_ms())
