"""Days as the server counts them, in UTC."""

from datetime import date

from django.utils.translation import gettext as _

from tilelight.errors import NotFound
from tilelight.timesource import DAY_MS, as_datetime

# An attempt begun just before midnight may run on for this long.
GRACE_MS = 15 * 60_000
_EPOCH = date(1970, 1, 1)


def day_at(now_ms: int) -> date:
    return as_datetime(now_ms).date()


def resets_at_ms(day: date) -> int:
    return ((day - _EPOCH).days + 1) * DAY_MS


def attempts_end_ms(day: date) -> int:
    return resets_at_ms(day) + GRACE_MS


def day_in_address(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise no_such_day() from None


def no_such_day() -> NotFound:
    return NotFound("daily_not_found", _("There was no daily beacon on that day."))
