"""Grants from a spreadsheet: all of its rows or none, and the same table pays once."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Collection, Sequence
from decimal import Decimal
from typing import IO, NamedTuple

from django.db import transaction
from django.db.models.functions import Lower
from django.utils.translation import gettext as _

from tilelight.accounts.models import User
from tilelight.accounts.names import accounts_named
from tilelight.errors import Refused
from tilelight.ops.spreadsheets import read_sheet
from tilelight.wallet import ledger, reasons
from tilelight.wallet.models import Entry, Kind
from tilelight.wallet.services import lock_wallets

# Limits the harm of a typing mistake.
MAX_POINTS = 1_000_000
MAX_REASON = 200
# Not "1,000" or "1.000": each is one in some countries, and a thousand in others.
_WHOLE_NUMBER = re.compile(r"\+?(\d{1,9}|\d{1,3}(?:[ '’]\d{3}){1,2})(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d{1,15})?[eE]\+?0?\d")


class Grant(NamedTuple):
    row: int
    player_id: str
    username: str
    amount: int
    reason: str


def read_grants(file: IO[bytes]) -> list[Grant]:
    """Raises `Refused` unless every row can be used. Its `fields["rows"]` then names each."""
    sheet = read_sheet(file, required=["username", "amount"], optional=["reason"])
    accounts = _accounts({row.cells["username"] for row in sheet.rows})
    grants = []
    for number, cells in sheet.rows:
        # An unquoted 1,000 in a CSV file is the amount 1 and the reason 000.
        if re.fullmatch(r"\d{1,3},\d{3}", split := f"{cells['amount']},{cells['reason']}"):
            cells["amount"] = split
        account, amount = accounts[cells["username"]], _amount(cells["amount"])
        if account is None:
            sheet.problems[number] = _("No account has the username “%(name)s”.") % {
                "name": cells["username"][:60]
            }
        elif not 1 <= amount <= MAX_POINTS:
            sheet.problems[number] = _(
                "The amount “%(amount)s” must be a whole number from 1 to %(most)d, "
                "written without commas or points."
            ) % {"amount": cells["amount"][:60], "most": MAX_POINTS}
        elif len(cells["reason"]) > MAX_REASON:
            sheet.problems[number] = _("“%(name)s” can have at most %(most)d characters.") % {
                "name": "reason",
                "most": MAX_REASON,
            }
        else:
            grants.append(Grant(number, account.id, account.username, amount, cells["reason"]))
    if sheet.problems:
        message = _("Nothing was paid, because some rows cannot be used.")
        raise Refused("bad_rows", message, {"rows": sheet.problem_lines()})
    if not grants:
        raise Refused("no_rows", _("The table has no rows below its header."))
    return grants


def was_paid(grants: Sequence[Grant]) -> bool:
    key, first = _keyed(grants)[0]
    paid = Entry.objects.filter(wallet__player_id=first.player_id)
    return paid.filter(key_digest=ledger.digest(Kind.GRANT, key)).exists()


@transaction.atomic
def pay_grants(*, grants: Sequence[Grant], admin_id: str | None, now_ms: int) -> bool:
    """False if these same grants, in any order, were paid before."""
    player_ids = {grant.player_id for grant in grants}
    wallets = {wallet.player_id: wallet for wallet in lock_wallets(player_ids)}
    if len(wallets) < len(player_ids):
        raise Refused("player_not_found", _("This account no longer exists."))
    if was_paid(grants):
        return False
    for key, grant in _keyed(grants):
        wallet = wallets[grant.player_id]
        entry = ledger.draft(
            wallet,
            kind=Kind.GRANT,
            amount=grant.amount,
            asset_kind=reasons.ADMIN_GRANT,
            reason={"note": grant.reason} if grant.reason else None,
            key=key,
            now_ms=now_ms,
            admin_id=admin_id,
        )
        wallet.balance = ledger.append(entry).balance_after
    return True


def _keyed(grants: Sequence[Grant]) -> list[tuple[str, Grant]]:
    """Keys follow from what the table says, so saving it again in another format changes none."""

    def content(grant: Grant) -> tuple[str, int, str]:
        return grant.player_id, grant.amount, grant.reason

    ordered = sorted(grants, key=content)
    digest = hashlib.sha256(json.dumps(list(map(content, ordered))).encode()).hexdigest()
    return [(f"sheet:{digest}:{place}", grant) for place, grant in enumerate(ordered)]


def _amount(text: str) -> int:
    """0 if it is not a whole number."""
    text = unicodedata.normalize("NFKC", text)
    if _SCIENTIFIC.fullmatch(text):
        number = Decimal(text.replace(",", "."))
        return 0 if number % 1 else int(number)
    found = _WHOLE_NUMBER.fullmatch(text)
    return int(re.sub(r"\D", "", found[1])) if found else 0


def _accounts(usernames: Collection[str]) -> dict[str, User | None]:
    accounts = User.objects.filter(is_guest=False).only("username")
    lowered = {name.lower() for name in usernames}
    plain = accounts.alias(key=Lower("username")).filter(key__in=lowered)
    found = {account.username.lower(): account for account in plain}
    # On SQLite, `Lower` knows the case of ASCII letters only.
    return {
        name: found.get(name.lower()) or (None if name.isascii() else accounts_named(name).first())
        for name in usernames
    }
