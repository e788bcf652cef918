"""A player as others see them."""

from collections.abc import Iterable
from typing import TypedDict

from tilelight.accounts.models import User


class PersonJson(TypedDict):
    userId: str
    name: str
    isGuest: bool


def person(user: User) -> PersonJson:
    return {"userId": user.id, "name": user.name, "isGuest": user.is_guest}


def ids_with_profile(people: Iterable[PersonJson]) -> set[str]:
    """A deactivated player keeps their times, but has no page to link to."""
    players = User.objects.filter(id__in=[each["userId"] for each in people], is_active=True)
    return set(players.values_list("id", flat=True))
