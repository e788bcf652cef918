"""API tokens."""

import hashlib
import secrets

from tilelight.accounts.models import ApiToken, User
from tilelight.errors import NotFound


def issue_token(*, player: User, now_ms: int, label: str = "") -> str:
    """The new token's secret, which cannot be read again."""
    secret = "tl_" + secrets.token_urlsafe(32)
    ApiToken.objects.create(player=player, digest=digest(secret), label=label, created_at_ms=now_ms)
    return secret


def find_token(secret: str) -> ApiToken | None:
    try:
        token = ApiToken.objects.select_related("player").get(digest=digest(secret))
    except ApiToken.DoesNotExist:
        return None
    return token if token.player.is_active else None


def revoke_token(*, player: User, token_id: str) -> None:
    deleted, _ = player.tokens.filter(id=token_id).delete()
    if not deleted:
        raise NotFound


def digest(secret: str) -> str:
    # 256 random bits need no slow hash.
    return hashlib.sha256(secret.encode()).hexdigest()
