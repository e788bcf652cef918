"""Make, find and solve gifts."""

from collections.abc import Sequence
from typing import IO

from django.core.files.base import ContentFile
from django.db import transaction
from django.utils.translation import gettext as _

from community.gifts import pictures, puzzles
from community.gifts.models import Gift
from community.notices.models import Notice, NoticeKind
from puzzle_runtime.classic.standalone import deal_table
from tilelight.accounts.models import User
from tilelight.errors import NotFound, Refused
from works import files
from works.refusals import storage_refusal
from works.services.storing import check_quota

MAX_GIFTS = 100


def find_gift(gift_id: str) -> Gift:
    """Whoever has the id may have the puzzle."""
    gifts = Gift.objects.select_related("sender").filter(id=gift_id, sender__is_active=True)
    if (gift := gifts.first()) is None:
        raise _no_such_gift()
    return gift


def own_gift(player: User | None, gift_id: str) -> Gift:
    gift = find_gift(gift_id)
    if gift.sender != player:
        raise _no_such_gift()
    return gift


def make_gift(
    *, sender: User, file: IO[bytes], message: str, now_ms: int, pieces: int | None = None
) -> Gift:
    """Tiles, or with `pieces` a classic jigsaw. It is cut at once, so its link works at once."""
    if Gift.objects.filter(sender=sender).count() >= MAX_GIFTS:
        text = _("You can keep %(most)d gifts. Withdraw an old one first.")
        raise Refused("too_many_gifts", text % {"most": MAX_GIFTS})
    tiles = puzzles.deal_tiles()
    picture = pictures.cut_picture(file, tiles)
    gift = Gift(
        sender=sender,
        message=message,
        tiles=tiles,
        look_alikes=picture.look_alikes,
        table=deal_table(pieces, picture.size) if pieces else None,
        byte_count=sum(map(len, picture.parts.values())),
        created_at_ms=now_ms,
    )
    check_quota(sender.id, adding=gift.byte_count)
    try:
        for part, content in picture.parts.items():
            files.write(pictures.file_name(gift.id, part), ContentFile(content))
    except files.StorageFailed as error:
        files.delete(pictures.file_names(gift.id))
        raise storage_refusal(error.__cause__) from error
    gift.save(force_insert=True)
    return gift


def solve_gift(
    *, gift: Gift, solver: User | None, moves: Sequence[Sequence[int]], now_ms: int
) -> None:
    """Refuses moves that do not solve it. The sender's own try is not recorded."""
    if not puzzles.is_solution(gift, moves):
        raise Refused("not_solved", _("The puzzle is not solved yet."))
    if solver == gift.sender or gift.solved_at_ms:
        return
    with transaction.atomic():
        if Gift.objects.filter(id=gift.id, solved_at_ms=None).update(solved_at_ms=now_ms):
            Notice.objects.create(
                recipient=gift.sender, kind=NoticeKind.GIFT, gift=gift, created_at_ms=now_ms
            )


def _no_such_gift() -> NotFound:
    return NotFound("gift_not_found", _("This gift is no longer there."))
