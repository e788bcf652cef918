"""The counters of a work that higher apps update. A deleted work is ignored."""

from django.db.models import F
from django.db.models.functions import Greatest

from works.models import Work
from works.signals import work_played


def record_play(work_id: str, now_ms: int, *, plays: int = 1) -> None:
    if Work.objects.filter(id=work_id).update(play_count=F("play_count") + plays):
        work_played.send(Work, work_id=work_id, now_ms=now_ms)


def add_likes(work_id: str, delta: int) -> None:
    Work.objects.filter(id=work_id).update(like_count=Greatest(F("like_count") + delta, 0))
