"""The one registry by which an app or a mode adds itself to the site.

An app does so in its `hooks.py`, which is imported once all apps are loaded. A hook's entries are
in the order of `INSTALLED_APPS`. Events such as a finished game are signals, not hooks.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple, TypeVar

from django.db.models import Model, Q
from django.db.models.expressions import BaseExpression
from django.urls import URLPattern, URLResolver
from django_stubs_ext import StrOrPromise

from tilelight.db.json_rows import JsonRows, Row

if TYPE_CHECKING:
    from tilelight.accounts.export import Archive
    from tilelight.accounts.models import User

Entry = TypeVar("Entry")
Slot = Literal["header", "nav_daily", "page_end", "members_only"]


class Hook(Generic[Entry]):
    def __init__(self) -> None:
        self._entries: list[Entry] = []

    def add(self, entry: Entry) -> Entry:
        """Also works as a decorator. Adding the same entry again changes nothing."""
        if entry not in self._entries:
            self._entries.append(entry)
        return entry

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._entries)


class SlotTemplate(NamedTuple):
    slot: Slot
    template_name: str
    # Given a player's id, what the template needs to know. It gets that as `fact`, and nothing
    # else. One query reads the facts of all slots. A visitor's is None.
    fact: Callable[[str], BaseExpression] | None = None


@dataclass(frozen=True)
class Unfinished:
    """A game that a player can go on with, as "Continue" shows it."""

    url: str
    title: str
    detail: str
    changed_at_ms: int
    work_id: str = ""
    variant: str = ""
    # The icon is shown where there is no cover.
    cover_url: str = ""
    icon: str = "play"
    # A game that was only opened comes after every game with a move.
    was_played: bool = True


class UnfinishedRows(NamedTuple):
    """Unfinished games whose rows are read in the page's one statement."""

    # (player_id, now_ms), under the rules of `prepared`.
    rows: Callable[[str, int], JsonRows]
    games: Callable[[list[Row]], list[Unfinished]]


class GuestRows(NamedTuple):
    """Which of a model's rows keep an absent guest from deletion. Unlisted models: every row.

    `keep` takes the time since which the guest was absent. None means that no row does.
    """

    model: type[Model]
    keep: Callable[[int], Q] | None


class Visit(NamedTuple):
    """A request, or an open socket, whose method is GET. A visitor has no `player`."""

    method: str
    path: str
    player: "User | None"


@dataclass(frozen=True)
class Figure:
    """A number on the admin's front page. In /metrics it is the gauge `tilelight_<name>`."""

    name: str
    label: StrOrPromise
    count: Callable[[], int]
    is_bytes: bool = False
    # The name of the route where staff act on it.
    admin_page: str = ""


# The dotted name of a module with `urlpatterns`.
routes: Hook[str] = Hook()
# A `path(...)` to a consumer.
sockets: Hook[URLPattern | URLResolver] = Hook()
# A template that every page renders in a slot.
slots: Hook[SlotTemplate] = Hook()
# (player, now_ms): the player's unfinished games.
unfinished: Hook[Callable[["User", int], Iterable[Unfinished]]] = Hook()
# The same, without a statement of its own.
unfinished_rows: Hook[UnfinishedRows] = Hook()

# (guest, account): move over what is worth keeping, in the merge's transaction. The guest is
# then deleted like any player.
merge_guest: Hook[Callable[["User", "User"], None]] = Hook()
# (player, archive): add what the app holds about the player. Runs outside any transaction.
export_account: Hook[Callable[["User", "Archive"], None]] = Hook()
# (player): remove or anonymise what a cascade would get wrong, in the deletion's transaction.
delete_account: Hook[Callable[["User"], None]] = Hook()
guest_rows: Hook[GuestRows] = Hook()

# A model whose rows have files in storage. A backup with such rows and no file is refused.
models_with_files: Hook[type[Model]] = Hook()
# Adds the demo content, for `serve --demo`.
load_demo: Hook[Callable[[], object]] = Hook()

# Under TILELIGHT_VISITORS=members: True lets this visitor or guest in all the same.
open_to_non_members: Hook[Callable[[Visit], bool]] = Hook()
figures: Hook[Figure] = Hook()
