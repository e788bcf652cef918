from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext


def queries_of(call):
    """How many queries a request makes with an empty cache."""
    cache.clear()
    with CaptureQueriesContext(connection) as queries:
        assert call().status_code < 300
    return len(queries)
