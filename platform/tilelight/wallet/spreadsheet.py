"""The ledger as CSV, a batch at a time."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from django.db.models import QuerySet

from tilelight.wallet import reasons
from tilelight.wallet.models import Entry

BATCH_SIZE = 1000
COLUMNS = (
    "entry",
    "time_utc",
    "wallet",
    "player_id",
    "player",
    "kind",
    "asset_kind",
    "amount",
    "balance_after",
    "reason",
    "admin_id",
    "admin",
    "reverses",
)

Cell = str | int


def stream(entries: QuerySet[Entry]) -> Iterator[str]:
    """Oldest first. Each batch is its own query, so a slow download holds no cursor open."""
    # Without the byte order mark, Excel reads UTF-8 as the machine's legacy encoding.
    yield "\N{BYTE ORDER MARK}" + _lines([COLUMNS])
    entries = entries.select_related("wallet__player", "admin").order_by("pk")
    last_id = 0
    while batch := list(entries.filter(pk__gt=last_id)[:BATCH_SIZE]):
        yield _lines(map(_row, batch))
        last_id = batch[-1].pk


def as_text(cell: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    # Spreadsheets skip leading space, and some take full-width signs for the plain ones.
    visible = unicodedata.normalize("NFKC", cell).lstrip()
    risky = visible.startswith(("=", "+", "-", "@")) or cell.startswith(("\t", "\r", "\n"))
    return f"'{cell}" if risky else cell


def _row(entry: Entry) -> Sequence[Cell]:
    player = entry.wallet.player
    return (
        entry.pk,
        entry.time_utc,
        entry.wallet_id,
        player.pk if player else "",
        player.name if player else "",
        entry.kind,
        entry.asset_kind,
        entry.amount,
        entry.balance_after,
        reasons.word(entry),
        entry.admin_id or "",
        entry.admin_name,
        entry.reverses_id or "",
    )


def _lines(rows: Iterable[Sequence[Cell]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue()
