from django.db import transaction
from django.db.models import QuerySet

from plaza.models import Like
from tilelight.accounts.models import User
from works import counts
from works.access import no_such_work
from works.models import Work, WorkStatus
from works.search.indexing import record_interest
from works.search.ranks import LIKE_WEIGHT
from works.services.changes import lock


def likes_of(player: User) -> QuerySet[Like]:
    return Like.objects.filter(player=player, withdrawn=False)


@transaction.atomic
def like(*, player: User, work: Work, now_ms: int) -> None:
    lock(work)
    if work.status != WorkStatus.PUBLISHED:
        raise no_such_work()
    row, is_first = Like.objects.get_or_create(
        player=player, work=work, defaults={"created_at_ms": now_ms}
    )
    if is_first or row.withdrawn:
        Like.objects.filter(id=row.id).update(withdrawn=False, created_at_ms=now_ms)
        counts.add_likes(work.id, 1)
        record_interest(work_id=work.id, weight=LIKE_WEIGHT, now_ms=now_ms if is_first else None)


@transaction.atomic
def unlike(*, player: User, work: Work) -> None:
    lock(work)
    if likes_of(player).filter(work=work).update(withdrawn=True):
        counts.add_likes(work.id, -1)
        record_interest(work_id=work.id, weight=-LIKE_WEIGHT, now_ms=None)
