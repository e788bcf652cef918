from django.urls import path

from puzzle_runtime.classic import layouts
from puzzle_runtime.classic.models import LoggedMove, Seat, Table
from puzzle_runtime.classic.presenters import present_summary
from puzzle_runtime.classic.puzzle import Classic
from puzzle_runtime.classic.rules.layout import Move
from puzzle_runtime.classic.sockets import TableConsumer
from puzzle_runtime.classic.unfinished import continue_entries, open_tables
from puzzle_runtime.leaderboards import puzzles
from tilelight import timesource
from tilelight.accounts.export import Archive
from tilelight.accounts.models import User
from tilelight.site import hooks

hooks.routes.add("puzzle_runtime.classic.urls")
hooks.sockets.add(path("ws/tables/<slug:table_id>", TableConsumer.as_asgi()))  # type: ignore[arg-type]
hooks.unfinished_rows.add(hooks.UnfinishedRows(open_tables, continue_entries))
puzzles.registry.add(Classic())


@hooks.delete_account.add
def lock_tables(player: User) -> None:
    """Deleting a player locks their wallet, and tables are locked before wallets."""
    seated = Table.objects.filter(id__in=Seat.objects.filter(player=player).values("table"))
    list(seated.select_for_update().order_by("id").values("id"))


@hooks.merge_guest.add
def bring_tables(guest: User, account: User) -> None:
    lock_tables(guest)
    Table.objects.filter(player=guest).update(player=account)
    already = Seat.objects.filter(player=account).values("table")
    Seat.objects.filter(player=guest).exclude(table__in=already).update(player=account)
    LoggedMove.objects.filter(player=guest).update(player=account)


@hooks.export_account.add
def export_tables(player: User, archive: Archive) -> None:
    """A file for each table, with its deal and its log, from which every position follows."""
    tables = Table.objects.filter(seats__player=player, created_at_ms__lte=timesource.now_ms())
    tables = tables.select_related("picture__large")
    for table in tables.prefetch_related("seats__player").iterator(chunk_size=100):
        log = table.moves.order_by("seq").values("seq", *Move._fields)
        archive.add_json(
            f"tables/{table.id}",
            {
                **present_summary(table, timesource.now_ms()),
                "dealt": layouts.dealt_pieces(table).tolist(),
                "moves": list(log),
            },
        )
