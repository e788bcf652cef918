from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.contrib.admin.views.main import ChangeList
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from tilelight.accounts.models import User
from tilelight.timesource import DAY_MS
from tilelight.wallet import reasons
from tilelight.wallet.models import Entry


class ConditionFilter(admin.SimpleListFilter):
    """A filter whose choices are `value: (label, condition)`."""

    conditions: dict[str, tuple[Any, Q]]

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [(value, label) for value, (label, _condition) in self.conditions.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        value = self.value()
        if value is None:
            return queryset
        if value not in self.conditions:
            raise IncorrectLookupParameters
        return queryset.filter(self.conditions[value][1])


class HolderFilter(ConditionFilter):
    title = _("holder")
    parameter_name = "holder"
    conditions = {
        "account": (_("Accounts"), Q(player__is_guest=False)),
        "guest": (_("Guests"), Q(player__is_guest=True)),
        "anonymous": (_("Deleted accounts"), Q(player=None)),
    }


class BalanceFilter(ConditionFilter):
    title = _("balance")
    parameter_name = "holds"
    conditions = {
        "nothing": (_("Empty"), Q(balance=0)),
        "points": (_("Has points"), Q(balance__gt=0)),
    }


class DirectionFilter(ConditionFilter):
    title = _("direction")
    parameter_name = "direction"
    conditions = {
        "in": (_("Points in"), Q(amount__gt=0)),
        "out": (_("Points out"), Q(amount__lt=0)),
    }


class AssetKindFilter(admin.SimpleListFilter):
    title = _("asset kind")
    parameter_name = "asset"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return sorted(reasons.labels().items())

    def queryset(self, request: HttpRequest, queryset: QuerySet[Entry]) -> QuerySet[Entry]:
        return queryset.filter(asset_kind=self.value()) if self.value() else queryset


class ActingAdminFilter(admin.SimpleListFilter):
    title = _("acting admin")
    parameter_name = "by"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        acted = Entry.objects.filter(admin__isnull=False).values("admin_id")
        admins = User.objects.filter(pk__in=acted).order_by("username")
        return list(admins.values_list("pk", "username"))

    def queryset(self, request: HttpRequest, queryset: QuerySet[Entry]) -> QuerySet[Entry]:
        return queryset.filter(admin_id=self.value()) if self.value() else queryset


class DaysFilter(admin.ListFilter):
    """From one UTC day to another, both included. Django's own date filter needs a date column."""

    title = _("day (UTC)")
    template = "wallet/admin/days_filter.html"

    def __init__(
        self, request: HttpRequest, params: dict[str, Any], model: Any, model_admin: Any
    ) -> None:
        super().__init__(request, params, model, model_admin)
        self.days = {name: params.pop(name, [""])[-1] for name in self.expected_parameters()}

    def has_output(self) -> bool:
        return True

    def expected_parameters(self) -> list[Any]:
        return ["since", "until"]

    def choices(self, changelist: ChangeList) -> Iterator[Any]:
        others = [item for item in changelist.params.items() if item[0] not in self.days]
        yield {**self.days, "others": others}

    def queryset(self, request: HttpRequest, queryset: QuerySet[Entry]) -> QuerySet[Entry]:
        if since := self.days["since"]:
            queryset = queryset.filter(created_at_ms__gte=_midnight_ms(since))
        if until := self.days["until"]:
            queryset = queryset.filter(created_at_ms__lt=_midnight_ms(until) + DAY_MS)
        return queryset


def _midnight_ms(text: str) -> int:
    try:
        day = date.fromisoformat(text)
    except ValueError as error:
        raise IncorrectLookupParameters(error) from error
    return int(datetime.combine(day, time.min, UTC).timestamp()) * 1000
