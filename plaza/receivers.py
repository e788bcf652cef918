"""What happens to a player's likes when their account is merged, exported or deleted."""

from typing import Any

from django.dispatch import receiver

from plaza.likes import likes_of, unlike
from plaza.models import Like
from tilelight.accounts.models import User
from tilelight.accounts.signals import account_deleting, account_exporting, guest_merging


@receiver(guest_merging)
def bring_likes_along(guest: User, account: User, **kwargs: Any) -> None:
    """Where both like a work, the guest's like stays behind and goes with the guest."""
    liked = likes_of(guest).values("work")
    Like.objects.filter(player=account, withdrawn=True, work__in=liked).delete()
    already = Like.objects.filter(player=account).values("work")
    Like.objects.filter(player=guest).exclude(work__in=already).update(player=account)


@receiver(account_exporting)
def export_likes(player: User, archive: Any, **kwargs: Any) -> None:
    likes = likes_of(player).order_by("created_at_ms")
    archive.add_json(
        "likes.json",
        [{"workId": like.work_id, "createdAtMs": like.created_at_ms} for like in likes],
    )


@receiver(account_deleting)
def uncount_likes(player: User, **kwargs: Any) -> None:
    for like in likes_of(player).select_related("work").order_by("work_id"):
        unlike(player=player, work=like.work)
