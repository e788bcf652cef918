"""Wallets and their append-only ledger. `triggers` holds the rules that constraints cannot."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tilelight.timesource import as_datetime


class Wallet(models.Model):
    """One player's light points. It is kept when the player is deleted, as its entries are."""

    id = models.BigAutoField(primary_key=True)
    player = models.OneToOneField(
        settings.AUTH_USER_MODEL,
        null=True,
        on_delete=models.SET_NULL,
        related_name="wallet",
        verbose_name=_("player"),
    )
    # Written by the database alone, as each entry is added.
    balance = models.BigIntegerField(_("balance"), default=0, editable=False)

    class Meta:
        verbose_name = _("wallet")
        verbose_name_plural = _("wallets")
        default_permissions = ("view",)
        permissions = [("adjust_wallet", "Can grant and deduct light points")]
        constraints = [
            models.CheckConstraint(condition=Q(balance__gte=0), name="wallet_never_negative"),
        ]

    def __str__(self) -> str:
        if self.player is None:
            return gettext("Anonymous wallet %(number)s") % {"number": self.pk}
        return self.player.name


class Kind(models.TextChoices):
    GRANT = "grant", _("Grant")
    PURCHASE = "purchase", _("Purchase")
    REFUND = "refund", _("Refund")
    ADJUSTMENT = "adjustment", _("Adjustment")
    REVERSAL = "reversal", _("Reversal")


UNDOING_KINDS = (Kind.REFUND, Kind.REVERSAL)
ADMIN_KINDS = (Kind.ADJUSTMENT, Kind.REVERSAL)


class Entry(models.Model):
    """One change of a balance. Within a wallet, ids rise in the order of the changes."""

    id = models.BigAutoField(primary_key=True)
    wallet = models.ForeignKey(
        Wallet,
        on_delete=models.PROTECT,
        related_name="entries",
        db_index=False,
        verbose_name=_("wallet"),
    )
    kind = models.CharField(_("kind"), max_length=16, choices=Kind)
    asset_kind = models.CharField(_("asset kind"), max_length=64)
    amount = models.BigIntegerField(_("amount"))
    balance_after = models.BigIntegerField(_("balance after"))
    # Facts, not a sentence: `reasons.word` puts them in the reader's language.
    reason = models.JSONField(_("reason"), default=dict)
    # A digest, because callers build keys from ids that must be erased with an account.
    key_digest = models.CharField(max_length=32)
    reverses = models.OneToOneField(
        "self", null=True, on_delete=models.PROTECT, related_name="reversal"
    )
    # No constraint: deleting the admin's account must not rewrite the entry.
    admin = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        null=True,
        on_delete=models.DO_NOTHING,
        db_constraint=False,
        db_index=False,
        related_name="+",
    )
    created_at_ms = models.BigIntegerField()

    class Meta:
        verbose_name = _("ledger entry")
        verbose_name_plural = _("ledger entries")
        default_permissions = ("view",)
        permissions = [("reverse_entry", "Can reverse a ledger entry")]
        indexes = [
            models.Index(fields=["wallet", "id"], name="entry_history"),
            models.Index(
                fields=["wallet", "asset_kind", "created_at_ms"],
                condition=Q(kind=Kind.GRANT),
                name="entry_daily_cap",
            ),
            models.Index(
                fields=["admin"], condition=Q(admin__isnull=False), name="entry_acting_admin"
            ),
        ]
        constraints = [
            models.UniqueConstraint(fields=["wallet", "key_digest"], name="entry_once_per_key"),
            models.CheckConstraint(condition=Q(balance_after__gte=0), name="entry_never_overdraws"),
            models.CheckConstraint(
                condition=Q(kind__in=[Kind.GRANT, Kind.REFUND], amount__gt=0)
                | Q(kind=Kind.PURCHASE, amount__lt=0)
                | (Q(kind__in=ADMIN_KINDS) & ~Q(amount=0)),
                name="entry_amount_fits_kind",
            ),
            models.CheckConstraint(
                condition=Q(kind__in=UNDOING_KINDS, reverses__isnull=False)
                | (~Q(kind__in=UNDOING_KINDS) & Q(reverses__isnull=True)),
                name="entry_names_what_it_undoes",
            ),
            models.CheckConstraint(
                condition=~Q(kind__in=ADMIN_KINDS) | Q(admin__isnull=False),
                name="entry_names_its_admin",
            ),
        ]

    def __str__(self) -> str:
        return gettext("Entry %(number)s") % {"number": self.pk}

    @property
    def time_utc(self) -> str:
        return f"{as_datetime(self.created_at_ms):%Y-%m-%d %H:%M:%S}"

    @property
    def admin_name(self) -> str:
        """Needs `select_related("admin")`, which gives None for an admin who is gone."""
        if self.admin_id is None:
            return ""
        return self.admin.username if self.admin else gettext("Deleted account")


class Status(models.TextChoices):
    SETTLED = "settled"
    REFUNDED = "refunded"


class Outcome(models.Model):
    """How an asset operation ended. The primary key lets it end only once."""

    purchase = models.OneToOneField(
        Entry, primary_key=True, on_delete=models.PROTECT, related_name="outcome"
    )
    status = models.CharField(max_length=16, choices=Status)

    class Meta:
        default_permissions = ()
        constraints = [
            models.CheckConstraint(condition=Q(status__in=Status.values), name="outcome_is_known"),
        ]

    def __str__(self) -> str:
        return f"{self.purchase_id} {self.status}"
