import secrets
from datetime import datetime, timedelta
from typing import Any

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import AbstractUser
from django.db import models, transaction
from django.db.models.functions import Lower
from django.utils.translation import gettext_lazy as _

from tilelight import timesource
from tilelight.accounts.signals import player_created
from tilelight.ids import OpaqueIdModel

NAME_LENGTH = 40
# Few requests need these fields of their player, which take longer to convert than all the rest.
SELDOM_READ = ("last_login", "date_joined")


class User(OpaqueIdModel, AbstractUser):
    """A player. A guest is one with a generated name and no way to sign in."""

    # Not stored. It is read when the player is first saved.
    gets_starter_points = True

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    name = models.CharField(_("name"), max_length=NAME_LENGTH, blank=True)
    is_guest = models.BooleanField(_("guest"), default=False)

    # Set by Django's `set_password`, until the next save.
    _password: str | None

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        constraints = [
            models.UniqueConstraint(Lower("username"), name="username_unique_in_any_case"),
            models.CheckConstraint(
                condition=~models.Q(is_guest=True, is_staff=True), name="no_guest_is_staff"
            ),
        ]
        indexes = [
            models.Index(
                fields=["date_joined"], condition=models.Q(is_guest=True), name="guests_by_age"
            )
        ]

    def __str__(self) -> str:
        return self.name if self.is_guest else self.username

    def save(self, *args: Any, **kwargs: Any) -> None:
        # Here rather than in a service: allauth, the admin and createsuperuser all make players.
        self.name = self.name or self.username[:NAME_LENGTH]
        is_new = self._state.adding
        with transaction.atomic(savepoint=False):
            if not is_new and self._password is not None:
                # Whoever knew the old password may have made tokens. A guest had no password.
                self.tokens.exclude(player__password__startswith=UNUSABLE_PASSWORD_PREFIX).delete()
            super().save(*args, **kwargs)
            if is_new:
                player_created.send(User, player=self)

    def get_full_name(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name


class ApiToken(OpaqueIdModel):
    """Only a digest is stored, so a leaked database does not leak the tokens."""

    player = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True, editable=False)
    label = models.CharField(_("label"), max_length=60, blank=True)
    created_at_ms = models.BigIntegerField()

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return self.label or self.id


class QueuedMail(OpaqueIdModel):
    """A mail that is not sent yet. It is deleted once it is sent, or given up."""

    player = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    # The arguments of Django's `EmailMultiAlternatives`.
    content = models.JSONField()
    tries = models.PositiveSmallIntegerField(default=0)
    due_at_ms = models.BigIntegerField(db_index=True)

    def __str__(self) -> str:
        return self.id


class ExemptAddress(models.Model):
    """An unconfirmed address from release 0.1.0, which asked for no confirmation.

    It still gets password-reset links, because its owner may have no other way in.
    """

    address = models.OneToOneField(
        "account.EmailAddress", models.CASCADE, primary_key=True, related_name="exemption"
    )

    def __str__(self) -> str:
        return str(self.address_id)


def new_invitation_code() -> str:
    return secrets.token_hex(16)


def in_two_weeks() -> datetime:
    return timesource.as_datetime(timesource.now_ms()).replace(microsecond=0) + timedelta(days=14)


class Invitation(OpaqueIdModel):
    """A link that lets people sign up where TILELIGHT_SIGN_UP is `invite`."""

    code = models.CharField(max_length=32, unique=True, default=new_invitation_code, editable=False)
    label = models.CharField(_("label"), max_length=60, help_text=_("Who it is for."))
    uses = models.PositiveIntegerField(_("number of uses"), default=1)
    used = models.PositiveIntegerField(_("used"), default=0, editable=False)
    ends_at = models.DateTimeField(_("ends (UTC)"), default=in_two_weeks)

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")
        ordering = ["-ends_at"]

    def __str__(self) -> str:
        return self.label

    @property
    def path(self) -> str:
        return f"/accounts/invitation/{self.code}/"
