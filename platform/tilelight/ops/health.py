"""Which of the site's parts are answering."""

import logging
import shutil
import tempfile
from pathlib import Path

from django.conf import settings
from django.core.cache import cache
from django.db import Error, connection

logger = logging.getLogger(__name__)

HEARTBEAT_S = 10
# With less, an ordinary photo cannot be stored and cut.
LEAST_FREE_BYTES = 8 * 2**20
_SILENCE_S = 90
_WORKER_KEY = "health:worker"
_PROBE_KEY = "health:probe"


def parts() -> dict[str, bool]:
    found = {"database": _database_answers(), "disk": _disk_has_room()}
    if settings.REDIS_URL:
        cache.set(_PROBE_KEY, True, _SILENCE_S)
        marks = cache.get_many([_PROBE_KEY, _WORKER_KEY])
        found |= {"redis": _PROBE_KEY in marks, "worker": _WORKER_KEY in marks}
    return found


def mark_worker_alive() -> None:
    cache.set(_WORKER_KEY, True, _SILENCE_S)


def _disk_has_room() -> bool:
    try:
        # Uploads pass through the temporary folder. The pictures may be on a disk of their own.
        folders = [settings.DATA_DIR, Path(settings.MEDIA_ROOT), Path(tempfile.gettempdir())]
        free = min(shutil.disk_usage(folder).free for folder in folders if folder.is_dir())
    except OSError:  # Python finds no temporary folder if it cannot write to any.
        return False
    return free >= LEAST_FREE_BYTES


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error as error:
        logger.error("The database did not answer: %s", error)
        return False
    return True
