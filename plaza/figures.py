"""The figures on the admin's front page and in /metrics."""

from typing import Any

from django.db.models import QuerySet, Sum
from django.utils.translation import gettext_lazy as _

from community.gifts.models import Gift
from puzzle_runtime.classic.models import LargePicture, Table
from puzzle_runtime.leaderboards.models import Status
from puzzle_runtime.tiles.models import Attempt
from tilelight.accounts.models import User
from tilelight.site.hooks import Figure
from works.access import published_works
from works.models import Original, Picture, Work
from works.moderation import queues
from works.moderation.services import open_reports


def _total(rows: QuerySet[Any], field: str) -> int:
    return int(rows.aggregate(total=Sum(field, default=0))["total"])


def _clears() -> int:
    return sum(game.objects.filter(status=Status.CLEARED).count() for game in (Attempt, Table))


def _open_reports() -> int:
    """Reports of works, and all that waits in the other queues, such as comments."""
    return open_reports().count() + sum(queue().waiting for queue in queues.others)


def _stored_bytes() -> int:
    models = (Original, Picture, LargePicture, Gift)
    return sum(_total(model.objects.all(), "byte_count") for model in models)


FIGURES = [
    Figure("accounts", _("Accounts"), lambda: User.objects.filter(is_guest=False).count()),
    Figure("guests", _("Guests"), lambda: User.objects.filter(is_guest=True).count()),
    Figure("published_works", _("Published works"), lambda: published_works().count()),
    Figure("plays", _("Plays"), lambda: _total(Work.objects.all(), "play_count")),
    Figure("clears", _("Clears"), _clears),
    Figure(
        "open_reports",
        _("Open reports"),
        _open_reports,
        admin_page="admin:moderation_queuedwork_changelist",
    ),
    Figure("storage_bytes", _("Storage used"), _stored_bytes, is_bytes=True),
]
