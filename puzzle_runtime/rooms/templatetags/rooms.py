from django import template

from puzzle_runtime.classic.unfinished import describe
from puzzle_runtime.leaderboards.puzzles import label_of
from puzzle_runtime.rooms import listing
from puzzle_runtime.rooms.codes import show_code
from works.access import Viewer
from works.models import picture_part_url

register = template.Library()
register.filter("show_code", show_code)


@register.inclusion_tag("rooms/open_tables.html")
def open_tables() -> dict[str, object]:
    return {
        "tables": [
            (found, describe(found.table), picture_part_url(found.table.picture_id, "cover"))
            for found in listing.open_tables()
        ]
    }


@register.inclusion_tag("rooms/own_races.html")
def own_races(viewer: Viewer) -> dict[str, object]:
    rounds = listing.own_races(viewer.pk) if viewer and viewer.pk else []
    return {"races": [(last, label_of(last.variant, last.picture)) for last in rounds]}
