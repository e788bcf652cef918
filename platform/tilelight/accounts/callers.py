"""Reads facts about a request's player in the same statement that identifies the player.

Each statement is a round trip to PostgreSQL, and a few of them take longer than a cached page.
"""

import threading
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cachetools import LRUCache
from django.contrib import auth
from django.contrib.auth import middleware
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.models import Session
from django.db import DEFAULT_DB_ALIAS
from django.db.models import QuerySet, Subquery
from django.db.models.expressions import BaseExpression, RawSQL
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from tilelight.accounts.authentication import bearer_secret, invalid_token
from tilelight.accounts.models import SELDOM_READ, User
from tilelight.accounts.sessions import is_due_for_renewal
from tilelight.accounts.tokens import digest
from tilelight.db.json_rows import Row
from tilelight.db.prepared import prepared

# In place of a player's id. Unlike an OuterRef, it works in a subquery of any depth.
_PLAYER_ID = RawSQL('"accounts_user"."id"', [])
_PLAYER_FIELDS = [
    field.name for field in User._meta.concrete_fields if field.name not in SELDOM_READ
]


class _SignIn(NamedTuple):
    """What Django's `get_user` has accepted. While both texts are unchanged, it would again."""

    player_id: str
    session_data: str
    password: str


# By session key. A session's player is inside its signed data, where SQL cannot read it.
_sign_ins: LRUCache[str, _SignIn] = LRUCache(10_000)
_sign_ins_lock = threading.Lock()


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
            players: QuerySet[User, Any] = User.objects.filter(id=player_id, is_active=True).values(
                *_PLAYER_FIELDS,
                session_data=Subquery(session.values("session_data")),
                expire_date=Subquery(session.values("expire_date")),
                **build(_PLAYER_ID, **arguments),
            )
            return players

        self._by_id, self._by_token, self._with_session = by_id, by_token, with_session

    def of(self, player_id: str, **arguments: Any) -> Row | None:
        """None if the player is gone."""
        return next(iter(self._by_id(player_id, **arguments)), None)

    def for_page(self, request: HttpRequest, **arguments: Any) -> Row | None:
        """Of the session's player. None for a visitor."""
        if row := self.with_known_session(request, **arguments):
            return row
        return self.of(request.user.id, **arguments) if isinstance(request.user, User) else None

    def for_api(self, request: HttpRequest, **arguments: Any) -> Row | None:
        """Of the token's player, or else the session's. For reads only: it checks no CSRF token."""
        secret = bearer_secret(request.META.get("HTTP_AUTHORIZATION", ""))
        if secret is None:
            return self.for_page(request, **arguments)
        rows: list[Row] = self._by_token(digest(secret), **arguments)
        if not rows:
            raise invalid_token()
        return rows[0]

    def with_known_session(self, request: HttpRequest, **arguments: Any) -> Row | None:
        """Sets `request.user` too. None if the session is new to this process, or has changed."""
        session, key = request.session, request.session.session_key or ""
        with _sign_ins_lock:
            known = None if session.accessed else _sign_ins.get(key)
        if known is None:
            return None
        rows: list[Row] = self._with_session(known.player_id, key, **arguments)
        for row in rows:
            is_same = known == (row["id"], row["session_data"], row["password"])
            if is_same and not is_due_for_renewal(row["expire_date"]):
                values = [row[name] for name in _PLAYER_FIELDS]
                request.user = User.from_db(DEFAULT_DB_ALIAS, _PLAYER_FIELDS, values)
                session.accessed = True
                return row
        with _sign_ins_lock:
            _sign_ins.pop(key, None)
        return None


_no_facts = PlayerFacts(lambda player_id: {})


class AuthenticationMiddleware(middleware.AuthenticationMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        request.user = SimpleLazyObject(lambda: _user_of(request))  # type: ignore[assignment]


def _user_of(request: HttpRequest) -> User | AnonymousUser:
    if _no_facts.with_known_session(request):
        return request.user
    user = auth.get_user(request)
    session: Any = request.session
    if isinstance(user, User) and not session.modified:
        with _sign_ins_lock:
            _sign_ins[session.session_key] = _SignIn(user.id, session.loaded_text, user.password)
    return user
