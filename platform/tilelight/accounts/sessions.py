"""Django's sessions and allauth's sign-in, with the two reads of every request prepared."""

from datetime import datetime
from typing import Any

from allauth.account.auth_backends import AuthenticationBackend
from django.conf import settings
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from tilelight.accounts.models import User
from tilelight.accounts.names import accounts_named
from tilelight.db.prepared import prepared

RENEW_AFTER_S = 7 * 24 * 3600
# The longest mail address. Usernames are shorter.
MAX_SIGN_IN_NAME = 254


def is_due_for_renewal(expire_date: datetime) -> bool:
    """Sessions are renewed, because a guest whose session expires cannot sign in again."""
    left_s = (expire_date - timezone.now()).total_seconds()
    return bool(left_s < settings.SESSION_COOKIE_AGE - RENEW_AFTER_S)


class SessionStore(db.SessionStore):
    # The stored text, once it was loaded.
    loaded_text = ""

    def _get_session_from_db(self) -> Session | None:
        for session in _sessions(self.session_key or ""):
            if session.expire_date > timezone.now():
                self.modified = self.modified or is_due_for_renewal(session.expire_date)
                self.loaded_text = session.session_data
                return session
        self._session_key = None
        return None


class SignInBackend(AuthenticationBackend):  # type: ignore[misc]
    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> User | None:
        """Takes a username in any case. If several accounts match, the exact one is first."""
        typed = credentials.get("username") or ""
        if len(typed) > MAX_SIGN_IN_NAME:
            return None
        # allauth ignores the case of ASCII letters by itself.
        stored = [] if typed.isascii() else accounts_named(typed).values_list("username", flat=True)
        for username in sorted(stored, key=lambda name: name != typed) or [typed]:
            player: User | None = super().authenticate(
                request, **credentials | {"username": username}
            )
            if player:
                return player
        return None

    def get_user(self, user_id: Any) -> User | None:
        return next(iter(_active_players(user_id)), None)


@prepared
def _sessions(key: str) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key)


@prepared
def _active_players(player_id: str) -> QuerySet[User]:
    return User.objects.filter(id=player_id, is_active=True)
