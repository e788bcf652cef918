from plaza.figures import FIGURES
from plaza.likes import likes_of, unlike
from plaza.models import Like
from tilelight.accounts.export import Archive
from tilelight.accounts.models import User
from tilelight.site import hooks

hooks.routes.add("plaza.embed.urls")
hooks.routes.add("plaza.urls")
for figure in FIGURES:
    hooks.figures.add(figure)


@hooks.merge_guest.add
def bring_likes_along(guest: User, account: User) -> None:
    """Where both like a work, the guest's like stays behind and goes with the guest."""
    liked = likes_of(guest).values("work")
    Like.objects.filter(player=account, withdrawn=True, work__in=liked).delete()
    already = Like.objects.filter(player=account).values("work")
    Like.objects.filter(player=guest).exclude(work__in=already).update(player=account)


@hooks.export_account.add
def export_likes(player: User, archive: Archive) -> None:
    likes = likes_of(player).order_by("created_at_ms")
    archive.add_json(
        "likes.json",
        [{"workId": like.work_id, "createdAtMs": like.created_at_ms} for like in likes],
    )


@hooks.delete_account.add
def uncount_likes(player: User) -> None:
    for like in likes_of(player).select_related("work").order_by("work_id"):
        unlike(player=player, work=like.work)
