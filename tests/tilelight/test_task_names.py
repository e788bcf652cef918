from django.utils.module_loading import autodiscover_modules

from tilelight.celery import app

RELEASED = {
    "puzzle_runtime.tasks.drop_past_weeks",
    "puzzle_runtime.tasks.end_removed_attempts",
    "puzzle_runtime.tasks.sweep",
    "tilelight.tasks.delete_expired_sessions",
    "tilelight.tasks.delete_stale_guests",
    "tilelight.tasks.heartbeat",
    "works.search.tasks.spread_ranks",
    "works.tasks.cut_picture",
    "works.tasks.delete_orphaned_files",
    "works.tasks.delete_unused_pictures",
    "works.tasks.requeue_stuck_pictures",
}


def test_a_job_that_the_release_queued_still_finds_its_task():
    autodiscover_modules("tasks")
    assert RELEASED - set(app.tasks) == set()
