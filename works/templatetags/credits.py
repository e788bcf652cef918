from collections.abc import Mapping

from django import template

from works.credits import CreditsJson, credits_of, present_credits
from works.models import Level

register = template.Library()


@register.inclusion_tag("works/credits.html")
def picture_credits(source: Level | Mapping[str, str]) -> CreditsJson:
    """The credits of a level, or those that a game stored in its caption."""
    return credits_of(source) if isinstance(source, Level) else present_credits(source)


@register.inclusion_tag("works/work_credits.html")
def work_credits(levels: list[Level]) -> dict[str, object]:
    """Credits that all the levels share are shown once."""
    credited = [level for level in levels if any(credits_of(level).values())]
    is_shared = len({tuple(credits_of(level).values()) for level in levels}) == 1
    return {"levels": credited, "is_shared": is_shared}
