"""Bring stored works in line: tags, the credits of remixes, and deactivated authors' works."""

import re

from django.apps.registry import Apps
from django.db import migrations

MAX_TAGS = 12
# The commas and semicolons of scripts such as Arabic, which did not separate tags before.
SEPARATORS = re.compile(
    "[\u055d\u060c\u061b\u07f8\u1363\u1364\u1802\u1808\u204f\u2e32\u2e34\u2e35\u2e41\u2e49\u2e4c"
    "\ua4fe\ua60d\ua6f5\ua6f6\U0001144d\U00016e97\U0001da87\U0001da89]"
)


def split_tags(apps: Apps, schema_editor: object) -> None:
    works = apps.get_model("works", "Work").objects
    changed = {}
    for work_id, tags in works.values_list("id", "tags").iterator():
        if any(map(SEPARATORS.search, tags)):
            parts = (part.strip().lstrip("# ") for tag in tags for part in SEPARATORS.split(tag))
            changed[work_id] = list(dict.fromkeys(filter(None, parts)))
    for work_id, tags in changed.items():
        if len(tags) <= MAX_TAGS:  # Otherwise the creator chooses which to drop.
            works.filter(id=work_id).update(tags=tags)


def credit_earlier_creators(apps: Apps, schema_editor: object) -> None:
    remixes = apps.get_model("works", "Work").objects.exclude(remix_of_title="")
    credits = apps.get_model("works", "EarlierCredit").objects
    rows = remixes.values_list("id", "remix_of", "remix_of_title", "remix_of_author")
    sources = {remix_id: source for remix_id, *source in rows}
    for remix_id, (source_id, _title, _author_id) in sources.items():
        while source_id in sources:
            source_id, title, author_id = sources[source_id]
            credits.create(remix_id=remix_id, source_id=source_id, title=title, author_id=author_id)


def withdraw_deactivated_authors_works(apps: Apps, schema_editor: object) -> None:
    works = apps.get_model("works", "Work").objects.filter(author__is_active=False)
    for status in ("published", "pending"):
        works.filter(status=status).update(status="draft", status_before_deactivation=status)


class Migration(migrations.Migration):
    dependencies = [("works", "0002_shapes_credits_and_sources")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (split_tags, credit_earlier_creators, withdraw_deactivated_authors_works)
    ]
