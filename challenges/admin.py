"""Pinning a picture to a day to come, and the days that have been dealt."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from challenges.daily.boards import rung_of
from challenges.daily.days import day_at
from challenges.daily.picking import public_levels
from challenges.daily.wording import words_for
from challenges.models import Daily, Pin
from tilelight import timesource
from tilelight.web.read_only_admin import ReadOnlyAdmin
from works.models import Level, Picture


def _is_to_come(day: date) -> bool:
    return day > day_at(timesource.now_ms())


def _challenge(day: date) -> str:
    words, grid_size = words_for(day), rung_of(day).grid_size
    return f"{words['type']} · {words['tier']} · {grid_size}×{grid_size}"


def _thumbnail(picture: Picture | None) -> str:
    if picture is None:
        return "-"
    return format_html('<img src="{}" alt="" height="64" loading="lazy">', picture.cover_url)


class PinForm(forms.ModelForm[Pin]):
    class Meta:
        model = Pin
        fields = ["date", "level"]
        help_texts = {
            "date": _("A day to come, in UTC."),
            "level": _("If it is no longer public on the day, another picture is chosen."),
        }
        error_messages = {"level": {"invalid_choice": _("Choose a ready level of a public work.")}}

    def clean_date(self) -> date:
        day: date = self.cleaned_data["date"]
        if not _is_to_come(day):
            raise forms.ValidationError(gettext("Choose a day after today."))
        return day

    def clean_level(self) -> Level:
        level: Level = self.cleaned_data["level"]
        if not public_levels().filter(id=level.id).exists():
            raise forms.ValidationError(gettext("Choose a ready level of a public work."))
        return level


@admin.register(Pin)
class PinAdmin(admin.ModelAdmin[Pin]):
    form = PinForm
    raw_id_fields = ["level"]
    list_display = ["date", "thumbnail", "level", "work", "challenge", "look_alikes"]
    list_select_related = ["level__work", "level__picture"]
    ordering = ["-date"]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        """Offer the first day that has no pin. The date widget's own offer, today, is refused."""
        day = day_at(timesource.now_ms()) + timedelta(1)
        pinned = set(Pin.objects.filter(date__gte=day).values_list("date", flat=True))
        while day in pinned:
            day += timedelta(1)
        return {"date": day, **super().get_changeform_initial_data(request)}

    def has_change_permission(self, request: HttpRequest, obj: Pin | None = None) -> bool:
        return super().has_change_permission(request, obj) and (not obj or _is_to_come(obj.date))

    @admin.display(description=_("picture"))
    def thumbnail(self, pin: Pin) -> str:
        return _thumbnail(pin.level.picture)

    @admin.display(description=_("work"))
    def work(self, pin: Pin) -> str:
        return pin.level.work.title

    @admin.display(description=_("challenge"))
    def challenge(self, pin: Pin) -> str:
        return _challenge(pin.date)

    @admin.display(description=_("look-alike pieces"))
    def look_alikes(self, pin: Pin) -> int:
        return len(pin.level.picture.look_alikes_at(rung_of(pin.date).grid_size))


@admin.register(Daily)
class DailyAdmin(ReadOnlyAdmin[Daily]):
    """The shuffle is left out: admins play too."""

    list_display = ["date", "thumbnail", "work", "challenge", "players", "replaced"]
    fields = ["date", "thumbnail", "work", "challenge", "players", "replaced"]
    list_select_related = ["picture__work"]
    ordering = ["-date"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return Daily.objects.annotate(player_count=Count("results"))

    @admin.display(description=_("picture"))
    def thumbnail(self, daily: Daily) -> str:
        return _thumbnail(daily.picture)

    @admin.display(description=_("work"))
    def work(self, daily: Daily) -> str:
        return str(daily.picture.work) if daily.picture and daily.picture.work else "-"

    @admin.display(description=_("challenge"))
    def challenge(self, daily: Daily) -> str:
        return _challenge(daily.date)

    @admin.display(description=_("players"), ordering="player_count")
    def players(self, daily: Any) -> int:
        return int(daily.player_count)
