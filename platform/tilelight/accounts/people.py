"""A player as others see them."""

from typing import TypedDict

from tilelight.accounts.models import User


class PersonJson(TypedDict):
    userId: str
    name: str
    isGuest: bool


def person(user: User) -> PersonJson:
    return {"userId": user.id, "name": user.name, "isGuest": user.is_guest}
