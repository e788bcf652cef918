import os
from types import SimpleNamespace

import pytest

from tilelight.celery import app
from tilelight.ops import beat, tasks


@pytest.fixture
def sent(monkeypatch):
    """The times at which the heartbeat was queued. `sent.now` is the beats' clock."""
    record = SimpleNamespace(now=1000, times=[])
    monkeypatch.setattr(beat, "time", SimpleNamespace(time=lambda: record.now))
    for name in app.conf.beat_schedule:
        monkeypatch.setattr(app.tasks[name], "apply_async", lambda **options: None)
    monkeypatch.setattr(
        app.tasks[tasks.heartbeat.name],
        "apply_async",
        lambda **options: record.times.append(record.now),
    )
    return record


def test_any_number_of_beats_and_restarts_send_a_job_once_a_period(sent):
    steady = beat.SharedScheduler(app)
    for sent.now in range(1000, 1030):
        steady.tick()
        beat.SharedScheduler(app).tick()
    assert sent.times == [1000, 1010, 1020]


def test_a_beat_ends_when_its_worker_has_been_killed(sent, monkeypatch):
    scheduler = beat.SharedScheduler(app)
    monkeypatch.setattr(os, "getppid", lambda: -1)
    with pytest.raises(SystemExit):
        scheduler.tick()
    assert sent.times == []
