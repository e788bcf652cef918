"""API tokens."""

import hashlib
import secrets

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from tilelight.accounts.models import SELDOM_READ, ApiToken, User
from tilelight.db.prepared import prepared
from tilelight.errors import NotFound, WrongState
from tilelight.ids import new_id


def issue_token(*, player: User, now_ms: int, label: str = "", token_id: str = "") -> str:
    """The new token's secret, which cannot be read again. A `token_id` can be used once."""
    secret = "tl_" + secrets.token_urlsafe(32)
    values = {"player": player, "digest": digest(secret), "label": label, "created_at_ms": now_ms}
    try:
        with transaction.atomic():
            ApiToken.objects.create(id=token_id or new_id(), **values)
    except IntegrityError:
        message = _("That token is already made. If you lost it, revoke it and make another.")
        raise WrongState("token_exists", message) from None
    return secret


def find_token(secret: str) -> ApiToken | None:
    return next(iter(_live_tokens(digest(secret))), None)


@prepared
def _live_tokens(secret_digest: str) -> QuerySet[ApiToken]:
    tokens = ApiToken.objects.select_related("player").defer(*(f"player__{f}" for f in SELDOM_READ))
    return tokens.filter(digest=secret_digest, player__is_active=True)


def revoke_token(*, player: User, token_id: str) -> None:
    deleted, _counts = player.tokens.filter(id=token_id).delete()
    if not deleted:
        raise NotFound


def digest(secret: str) -> str:
    # 256 random bits need no slow hash.
    return hashlib.sha256(secret.encode()).hexdigest()
