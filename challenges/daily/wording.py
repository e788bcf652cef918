"""A day's type, tier and goal in the reader's language."""

from datetime import date
from typing import TypedDict

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from challenges.daily.boards import rung_of
from challenges.daily.rules import challenge_of
from tilelight.site import site_name

_TYPES = {
    "classic": (pgettext_lazy("daily type", "Classic"), "image", _("Clear the board.")),
    "thrift": (
        pgettext_lazy("daily type", "Thrift"),
        "leaf",
        _("Clear the board in no more than %(pieces)s moves."),
    ),
    "sprint": (
        pgettext_lazy("daily type", "Sprint"),
        "bolt",
        _("Clear the board within %(time)s."),
    ),
    "unaided": (
        pgettext_lazy("daily type", "Unaided"),
        "eye-off",
        _("Clear the board without props."),
    ),
    "flow": (
        pgettext_lazy("daily type", "Flow"),
        "layers",
        _("Clear the board, with %(count)s moves in a row that each join more of the picture."),
    ),
}
_TIERS = {
    "routine": pgettext_lazy("daily tier", "Routine"),
    "anomaly": pgettext_lazy("daily tier", "Anomaly"),
    "singularity": pgettext_lazy("daily tier", "Singularity"),
}
_METER_STEPS = 10


class Words(TypedDict):
    type: str
    tier: str
    icon: str
    goal: str


def words_for(day: date) -> Words:
    challenge, (grid_size, time_limit_ms) = challenge_of(day), rung_of(day)
    name, icon, goal = _TYPES[challenge.type]
    facts = {"pieces": grid_size**2, "time": as_clock(time_limit_ms // 2), "count": grid_size}
    tier = _TIERS[challenge.tier.name]
    return {"type": str(name), "tier": str(tier), "icon": icon, "goal": str(goal) % facts}


def as_clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"


def as_percent(completion: float) -> int:
    """Rounded down, so that a near miss never reads 100."""
    return int(round(completion * 100, 6))


def share_text(day: date, *, completion: float, score: int) -> str:
    """Says how it went, and nothing about the picture or the shuffle."""
    words, percent = words_for(day), as_percent(completion)
    lit = percent * _METER_STEPS // 100
    return "\n".join(
        [
            gettext("%(site)s daily beacon, %(date)s") % {"site": site_name(), "date": day},
            f"{words['type']} · {words['tier']}",
            f"{'■' * lit}{'□' * (_METER_STEPS - lit)} {percent}%",
            gettext("Score: %(score)s") % {"score": score},
        ]
    )
