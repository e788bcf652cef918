import gc
import os
from importlib import import_module

import django
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tilelight.settings")
django.setup()

from tilelight.ops.logs import with_request_lines  # noqa: E402
from tilelight.site.loading import keep_loaded  # noqa: E402
from tilelight.web.server.application import build_application  # noqa: E402

keep_loaded()
application = build_application(embedded_worker=not settings.REDIS_URL)
if settings.LOG_REQUESTS:
    application = with_request_lines(application)

# A full garbage collection pauses every request. Most objects are imported code, so exclude them.
import_module(settings.ROOT_URLCONF)
gc.freeze()
# Collecting the rest takes 0.1 s for each 1,000 open sockets, so do it ten times less often.
gc.set_threshold(*gc.get_threshold()[:2], 100)
