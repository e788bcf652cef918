"""The account's side of saves. Only a mode can merge two, so the server never looks inside one.

It guarantees instead that a write replaces exactly the saves that its sender has seen.
"""

import json
from typing import Any, TypedDict

from django.db import transaction
from django.utils.translation import gettext as _

from tilelight.accounts.models import User
from tilelight.errors import Malformed, TooLarge, WrongState
from tilelight.ids import new_id
from tilelight.shell.models import Bucket

MAX_BUCKET_BYTES = 64 * 1024
MAX_SAVES = 16
MAX_DEPTH = 32


class Save(TypedDict):
    version: int
    data: Any


def saves_in(bucket: Bucket | None) -> list[Save]:
    return json.loads(bucket.saves_json) if bucket else []


@transaction.atomic
def replace_saves(*, player: User, name: str, revision: str | None, saves: list[Save]) -> Bucket:
    """Store saves in place of those at `revision`, which is None for an empty bucket."""
    _check_size(saves)
    bucket = _lock_bucket(player, name)
    if revision != (bucket.revision if bucket else None):
        raise WrongState("stale_revision", _("Another device saved first. Merge and try again."))
    if _newest_version(saves) < _newest_version(saves_in(bucket)):
        raise WrongState("newer_save", _("This would replace a save from a newer version."))
    return _store(player, name, saves)


@transaction.atomic
def merge_guest_saves(*, guest: User, account: User) -> None:
    """Put the guest's saves beside the account's; the mode merges them when it next opens."""
    for bucket in Bucket.objects.filter(player=guest):
        held = saves_in(_lock_bucket(account, bucket.name))
        brought = [save for save in saves_in(bucket) if save not in held]
        # Past the cap, the guest's browser still holds the save and syncs it itself.
        _store(account, bucket.name, (held + brought)[:MAX_SAVES])


def _lock_bucket(player: User, name: str) -> Bucket | None:
    # The lock is on the player, because a first write has no bucket to lock.
    User.objects.select_for_update(no_key=True).filter(id=player.id).first()
    return Bucket.objects.filter(player=player, name=name).first()


def _store(player: User, name: str, saves: list[Save]) -> Bucket:
    # A random revision, so that one player's revision can never match another's.
    values = {"revision": new_id(), "saves_json": json.dumps(saves, separators=(",", ":"))}
    return Bucket.objects.update_or_create(player=player, name=name, defaults=values)[0]


def _newest_version(saves: list[Save]) -> int:
    return max((save["version"] for save in saves), default=0)


def _check_size(saves: list[Save]) -> None:
    level: list[Any] = [save["data"] for save in saves]
    for _depth in range(MAX_DEPTH):
        containers = [v.values() if isinstance(v, dict) else v for v in level if _nests(v)]
        level = [value for container in containers for value in container]
    if level:
        raise Malformed("too_deep", _("This save is nested too deeply."))
    try:
        text = json.dumps(saves, separators=(",", ":"), ensure_ascii=False, allow_nan=False)
        size = len(text.encode())
    except ValueError:  # An infinite number, or half of a surrogate pair.
        raise Malformed from None
    if size > MAX_BUCKET_BYTES:
        raise TooLarge("save_too_large", _("A game's saves may take 64 KiB at most."))


def _nests(value: Any) -> bool:
    return isinstance(value, dict | list)
