"""Reads facts about a request's player in the same statement that identifies the player.

Each statement is a round trip to PostgreSQL, and a few of them take longer than a cached page.
"""

import threading
from collections.abc import Callable, Mapping
from typing import Any

from cachetools import LRUCache
from django.conf import settings
from django.contrib import auth
from django.contrib.auth import middleware
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.models import Session
from django.db import DEFAULT_DB_ALIAS
from django.db.models import QuerySet, Subquery
from django.db.models.expressions import BaseExpression, RawSQL
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare
from django.utils.functional import SimpleLazyObject

from tilelight.accounts.authentication import bearer_secret, invalid_token
from tilelight.accounts.models import User
from tilelight.accounts.sessions import SessionRow
from tilelight.accounts.tokens import digest
from tilelight.db.json_rows import Row
from tilelight.db.prepared import prepared

# In place of a player's id. Unlike an OuterRef, it works in a subquery of any depth.
_PLAYER_ID = RawSQL('"accounts_user"."id"', [])
# Few requests need these two, which take longer to convert than all the rest.
_DEFERRED = {"last_login", "date_joined"}
_PLAYER_FIELDS = [field.name for field in User._meta.concrete_fields if field.name not in _DEFERRED]

# A session's player is inside its signed data, where SQL cannot read it. This is only a guess of
# whom to read along with a session: every request checks it against the session.
_last_players: LRUCache[str, str] = LRUCache(20_000)
_last_players_lock = threading.Lock()


class PlayerFacts:
    """`build(player_id, **arguments)` names query expressions, under `prepared`'s rules."""

    def __init__(self, build: Callable[..., Mapping[str, BaseExpression]]) -> None:
        @prepared
        def by_id(player_id: str, **arguments: Any) -> QuerySet[User, Any]:
            return User.objects.filter(id=player_id).values("id", **build(_PLAYER_ID, **arguments))

        @prepared
        def by_token(token_digest: str, **arguments: Any) -> QuerySet[User, Any]:
            players = User.objects.filter(tokens__digest=token_digest, is_active=True)
            return players.values("id", **build(_PLAYER_ID, **arguments))

        @prepared
        def with_session(player_id: str, key: str, **arguments: Any) -> QuerySet[User, Any]:
            session = Session.objects.filter(session_key=key)
            return User.objects.filter(id=player_id, is_active=True).values(
                *_PLAYER_FIELDS,
                session_data=Subquery(session.values("session_data")),
                expire_date=Subquery(session.values("expire_date")),
                **build(_PLAYER_ID, **arguments),
            )

        self._by_id, self._by_token, self._with_session = by_id, by_token, with_session

    def of(self, player_id: str, **arguments: Any) -> Row | None:
        """None if the player is gone."""
        return next(iter(self._by_id(player_id, **arguments)), None)

    def for_page(self, request: HttpRequest, **arguments: Any) -> Row | None:
        """Of the session's player. None for a visitor."""
        if row := self.with_guessed_player(request, **arguments):
            return row
        return self.of(request.user.id, **arguments) if isinstance(request.user, User) else None

    def for_api(self, request: HttpRequest, **arguments: Any) -> Row | None:
        """Of the token's player, or else the session's. For reads only: it checks no CSRF token."""
        secret = bearer_secret(request.META.get("HTTP_AUTHORIZATION", ""))
        if secret is None:
            return self.for_page(request, **arguments)
        for row in self._by_token(digest(secret), **arguments):
            return row
        raise invalid_token()

    def with_guessed_player(self, request: HttpRequest, **arguments: Any) -> Row | None:
        """If the session is still its last player's, set `request.user` and give the facts."""
        session: Any = request.session
        with _last_players_lock:
            guess = None if session.accessed else _last_players.get(session.session_key)
        for row in self._with_session(guess, session.session_key, **arguments) if guess else []:
            player = User.from_db(
                DEFAULT_DB_ALIAS, _PLAYER_FIELDS, [row[f] for f in _PLAYER_FIELDS]
            )
            if row["expire_date"]:
                session.row = SessionRow(row["session_data"], row["expire_date"])
            if _is_signed_in(session, player):
                request.user = player
                return row
        return None


def _is_signed_in(session: Mapping[str, str], player: User) -> bool:
    """The usual case of Django's `get_user`, which is left to handle every other."""
    return (
        session.get(auth.SESSION_KEY) == player.id
        and session.get(auth.BACKEND_SESSION_KEY) in settings.AUTHENTICATION_BACKENDS
        and constant_time_compare(
            session.get(auth.HASH_SESSION_KEY, ""), player.get_session_auth_hash()
        )
    )


_no_facts = PlayerFacts(lambda player_id: {})


class AuthenticationMiddleware(middleware.AuthenticationMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        request.user = SimpleLazyObject(lambda: _user_of(request))  # type: ignore[assignment]


def _user_of(request: HttpRequest) -> User | AnonymousUser:
    if _no_facts.with_guessed_player(request):
        return request.user
    user = auth.get_user(request)
    if isinstance(user, User) and request.session.session_key:
        with _last_players_lock:
            _last_players[request.session.session_key] = user.id
    return user
