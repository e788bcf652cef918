"""A small site from each release, in a folder named after it. `make` adds one.

data.zip       its data folder, on SQLite
postgres.zip   a PostgreSQL dump of the same site
backup.zip     what `backup` wrote
seen.json      its players' tokens and sessions, and the replies that they got
openapi.json   its API schema

For each release, run `scripts/release-fixture` and commit the new folder. Never edit or delete a
released migration, even after squashing it: backups name it.
"""

import hashlib
from pathlib import Path

from tests.production.visitors import Visitor

FOLDER = Path(__file__).parent
ALL = sorted(FOLDER.glob("[0-9]*"), key=lambda path: [*map(int, path.name.split("."))])
NEWEST_BACKUP = ALL[-1] / "backup.zip" if ALL else None

# With these variables a site's time is whatever `set_clock` last wrote.
STOPPED_CLOCK = {"PYTHONPATH": str(FOLDER), "DJANGO_SETTINGS_MODULE": "stopped_clock_settings"}


def set_clock(site, now_ms):
    draft = site.folder / "clock.new"
    draft.write_text(str(now_ms))
    draft.replace(site.folder / "clock")


def visitor_with(url, headers):
    visitor = Visitor(url)
    visitor.client.headers.update(headers)
    return visitor


def checksum(visitor, path):
    return hashlib.sha256(visitor.download(path)).hexdigest()
