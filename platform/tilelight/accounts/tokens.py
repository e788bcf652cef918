"""API tokens."""

import hashlib
import secrets

from django.db.models import QuerySet

from tilelight.accounts.models import ApiToken, User
from tilelight.db.prepared import prepared
from tilelight.errors import NotFound


def issue_token(*, player: User, now_ms: int, label: str = "") -> str:
    """The new token's secret, which cannot be read again."""
    secret = "tl_" + secrets.token_urlsafe(32)
    ApiToken.objects.create(player=player, digest=digest(secret), label=label, created_at_ms=now_ms)
    return secret


def find_token(secret: str) -> ApiToken | None:
    return next(iter(_live_tokens(digest(secret))), None)


@prepared
def _live_tokens(secret_digest: str) -> QuerySet[ApiToken]:
    return ApiToken.objects.select_related("player").filter(
        digest=secret_digest, player__is_active=True
    )


def revoke_token(*, player: User, token_id: str) -> None:
    deleted, _ = player.tokens.filter(id=token_id).delete()
    if not deleted:
        raise NotFound


def digest(secret: str) -> str:
    # 256 random bits need no slow hash.
    return hashlib.sha256(secret.encode()).hexdigest()
