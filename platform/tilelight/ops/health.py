"""Which of the site's parts are answering."""

import logging

from django.conf import settings
from django.core.cache import cache
from django.db import Error, connection

logger = logging.getLogger(__name__)

HEARTBEAT_S = 10
_SILENCE_S = 90
_WORKER_KEY = "health:worker"
_PROBE_KEY = "health:probe"


def parts() -> dict[str, bool]:
    found = {"database": _database_answers()}
    if settings.REDIS_URL:
        cache.set(_PROBE_KEY, True, _SILENCE_S)
        marks = cache.get_many([_PROBE_KEY, _WORKER_KEY])
        found |= {"redis": _PROBE_KEY in marks, "worker": _WORKER_KEY in marks}
    return found


def mark_worker_alive() -> None:
    cache.set(_WORKER_KEY, True, _SILENCE_S)


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error as error:
        logger.error("The database did not answer: %s", error)
        return False
    return True
