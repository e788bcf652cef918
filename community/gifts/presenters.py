"""A gift as its sender sees it, and as others do before and after they solve it."""

from typing import Any, TypedDict

from django.conf import settings
from django.core.signing import Signer
from django.http import HttpRequest

from community.gifts import pictures
from community.gifts.models import Gift
from works.pictures.geometry import GUTTER_PX


class GiftPuzzle(TypedDict):
    """Holds nothing of the message, and no address of the whole picture."""

    giftId: str
    sheetUrl: str
    gutterPx: int
    gridSize: int
    tiles: list[int]
    lookAlikes: list[int]
    table: dict[str, Any] | None


class OpenedGift(TypedDict):
    message: str
    pictureUrl: str


class SentGift(OpenedGift):
    giftId: str
    url: str
    pieces: int | None
    createdAtMs: int
    solvedAtMs: int | None


def picture_key(gift_id: str) -> str:
    """Opens the whole picture. Only the sender, moderators and solvers are given it."""
    return Signer(salt="community.gift_picture").signature(gift_id)


def present_puzzle(gift: Gift) -> GiftPuzzle:
    return {
        "giftId": gift.id,
        "sheetUrl": f"{gift.path}/{pictures.SHEET}.jpg",
        "gutterPx": GUTTER_PX,
        "gridSize": pictures.GRID,
        "tiles": gift.tiles,
        "lookAlikes": gift.look_alikes,
        "table": gift.table,
    }


def present_opened_gift(gift: Gift) -> OpenedGift:
    url = f"{gift.path}/{pictures.WHOLE}.jpg?key={picture_key(gift.id)}"
    return {"message": gift.message, "pictureUrl": url}


def present_sent_gift(gift: Gift, request: HttpRequest | None = None) -> SentGift:
    return {
        **present_opened_gift(gift),
        "giftId": gift.id,
        "url": _link(gift, request),
        "pieces": gift.piece_count,
        "createdAtMs": gift.created_at_ms,
        "solvedAtMs": gift.solved_at_ms,
    }


def _link(gift: Gift, request: HttpRequest | None) -> str:
    if request and not settings.SITE_URL:
        return request.build_absolute_uri(gift.path)
    return f"{settings.SITE_URL}{gift.path}"
