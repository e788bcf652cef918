"""Each task is named, because queued jobs and operators' tools refer to the name."""

from celery import shared_task
from django.core.management import call_command

from tilelight import timesource
from tilelight.accounts import stale_guests
from tilelight.ops import health
from tilelight.ops.jobs import every


@every(health.HEARTBEAT_S)
@shared_task(name="tilelight.tasks.heartbeat")
def heartbeat() -> None:
    """Shows /healthz that beat, the queue and a worker all work."""
    health.mark_worker_alive()


@every(6 * 3600)
@shared_task(name="tilelight.tasks.delete_stale_guests")
def delete_stale_guests() -> None:
    stale_guests.delete_stale_guests(now_ms=timesource.now_ms())


@every(24 * 3600)
@shared_task(name="tilelight.tasks.delete_expired_sessions")
def delete_expired_sessions() -> None:
    call_command("clearsessions")
