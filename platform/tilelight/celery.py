"""The Celery app. Tasks live in each app's tasks.py."""

import os
from typing import Any

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tilelight.settings")

app = Celery("tilelight")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()


@signals.setup_logging.connect
def keep_our_logging(**kwargs: Any) -> None:
    """Celery replaces the log handlers unless something listens to this signal."""
