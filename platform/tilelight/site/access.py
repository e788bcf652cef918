"""Who may make things, and who may see the site."""

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext as _

from tilelight.accounts.models import User
from tilelight.errors import Forbidden
from tilelight.site import hooks

CREATORS_GROUP = "Creators"

# Signing in and up, the files that those pages need, the operator's pages, and monitoring.
_OPEN_FOLDERS = ("/accounts/", "/admin/login/", "/i18n/", "/pages/", "/site/")
_OPEN_PATHS = {
    "/api/auth/register",
    "/api/auth/token",
    "/api/me",
    "/favicon.ico",
    "/healthz",
    "/metrics",
    "/robots.txt",
}


def is_member(user: User | AnonymousUser | None) -> bool:
    """A member has an account: they are neither a visitor nor a guest."""
    return isinstance(user, User) and not user.is_guest


def may_create(user: User | AnonymousUser | None) -> bool:
    """Whether they may upload, remix and make gifts. In a template: `access.may_create`."""
    if settings.CREATORS == "everyone" and settings.VISITORS == "everyone":
        return True
    if not isinstance(user, User) or user.is_guest:
        return False
    return (
        settings.CREATORS != "group"
        or user.is_staff
        or user.groups.filter(name=CREATORS_GROUP).exists()
    )


def require_creator(user: User | AnonymousUser | None) -> None:
    if may_create(user):
        return
    if settings.CREATORS == "group":
        message = _("Only this site's creators can make puzzles. Ask its admin to add you.")
    else:
        message = _("You need an account to make puzzles on this site. Sign in first.")
    raise Forbidden("creators_only", message)


def is_always_open(path: str) -> bool:
    return path in _OPEN_PATHS or path.startswith(_OPEN_FOLDERS)


def may_visit(visit: hooks.Visit) -> bool:
    """Under `members`, all is closed to visitors and guests unless an app's hook opens it."""
    if settings.VISITORS == "everyone" or is_member(visit.player):
        return True
    return any(opens(visit) for opens in hooks.open_to_non_members)


def members_only() -> Forbidden:
    return Forbidden("members_only", _("This site is for its members. Sign in first."))
