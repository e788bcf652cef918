"""Puts an entry's facts into words, in the reader's language.

The wallet does not know what is bought with it: each app registers its own asset kinds.
"""

from contextlib import suppress
from dataclasses import dataclass

from django.utils.translation import gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

from tilelight.wallet.models import Entry, Kind

STARTER_GRANT = "starter_grant"
ADMIN_GRANT = "admin_grant"
ADMIN_DEDUCTION = "admin_deduction"


@dataclass(frozen=True)
class Wording:
    label: StrOrPromise
    detailed: StrOrPromise | None = None
    how_to_earn: StrOrPromise | None = None


_wordings: dict[str, Wording] = {}


def register(
    asset_kind: str,
    label: StrOrPromise,
    *,
    detailed: StrOrPromise | None = None,
    how_to_earn: StrOrPromise | None = None,
) -> None:
    """Set the text shown for an asset kind. Call it from `AppConfig.ready`.

    `detailed` replaces the label when an entry's facts fill its `%(name)s` placeholders.
    `how_to_earn` is a sentence for the wallet page.
    """
    _wordings[asset_kind] = Wording(label, detailed, how_to_earn)


def ways_to_earn() -> list[str]:
    return [str(wording.how_to_earn) for wording in _wordings.values() if wording.how_to_earn]


def labels() -> dict[str, str]:
    return {asset_kind: str(wording.label) for asset_kind, wording in _wordings.items()}


def word(entry: Entry) -> str:
    wording = _wordings.get(entry.asset_kind) or Wording(entry.asset_kind)
    if entry.kind == Kind.REVERSAL:
        facts = {"what": wording.label, "note": entry.reason.get("note")}
        if facts["note"]:
            return gettext("Reversed: %(what)s (%(note)s)") % facts
        return gettext("Reversed: %(what)s") % facts
    what = _fill(wording, entry)
    return gettext("Refund: %(what)s") % {"what": what} if entry.kind == Kind.REFUND else what


def _fill(wording: Wording, entry: Entry) -> str:
    if wording.detailed:
        with suppress(KeyError):
            return str(wording.detailed) % dict(entry.reason)
    return str(wording.label)


register(STARTER_GRANT, gettext_lazy("Welcome gift"))
register(
    ADMIN_GRANT,
    gettext_lazy("Granted by an admin"),
    detailed=gettext_lazy("Granted by an admin: %(note)s"),
)
register(
    ADMIN_DEDUCTION,
    gettext_lazy("Deducted by an admin"),
    detailed=gettext_lazy("Deducted by an admin: %(note)s"),
)
