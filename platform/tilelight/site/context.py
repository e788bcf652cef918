"""What every template knows about the access settings."""

from functools import cached_property

from django.conf import settings
from django.http import HttpRequest

from tilelight.site.access import is_member, may_create


class Access:
    """Each answer is worked out only if the page asks for it."""

    def __init__(self, request: HttpRequest) -> None:
        self._user = getattr(request, "user", None)

    @cached_property
    def may_create(self) -> bool:
        return may_create(self._user)

    @property
    def is_public(self) -> bool:
        return settings.VISITORS == "everyone"

    @property
    def is_shut_out(self) -> bool:
        return not self.is_public and not is_member(self._user)


def access(request: HttpRequest) -> dict[str, Access]:
    return {"access": Access(request)}
