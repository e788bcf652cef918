"""Every achievement. Players' records hold only its key, so the rest may change freely."""

from dataclasses import dataclass
from enum import Enum, auto

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


class Count(Enum):
    """A measure that adds up."""

    CLEARS = auto()
    UNAIDED_CLEARS = auto()
    QUICK_CLEARS = auto()
    CLOSE_CLEARS = auto()
    TABLES = auto()
    SPEED_RUNS = auto()


class Best(Enum):
    """A measure that keeps its highest value."""

    TILES_SIZE = auto()
    TABLE_SIZE = auto()
    ROTATED_TABLE_SIZE = auto()
    LEVEL = auto()
    WORKS_IN_A_RUN = auto()
    PUBLISHED_WORKS = auto()
    LEVELS_IN_A_WORK = auto()
    REMIXES = auto()
    DAILY_GOALS = auto()
    DAILY_TYPES = auto()
    DAILY_STREAK = auto()
    SINGULARITIES = auto()


Measure = Count | Best


@dataclass(frozen=True)
class Achievement:
    key: str
    measure: Measure
    target: int
    reward: int
    icon: str
    name: StrOrPromise
    description: StrOrPromise

    @property
    def asset_kind(self) -> str:
        return f"achievement_{self.key}"


# fmt: off
GROUPS = {
    "playing": [
        Achievement("first_clear", Count.CLEARS, 1, 1, "sparkles",
                    _("First light"), _("Clear a board.")),
        Achievement("clears_25", Count.CLEARS, 25, 2, "image",
                    _("Gallery-goer"), _("Clear 25 boards.")),
        Achievement("clears_100", Count.CLEARS, 100, 5, "crown",
                    _("Curator"), _("Clear 100 boards.")),
        Achievement("unaided_10", Count.UNAIDED_CLEARS, 10, 2, "eye-off",
                    _("By eye alone"), _("Clear 10 boards without props.")),
        Achievement("quick_clear", Count.QUICK_CLEARS, 1, 2, "bolt",
                    _("Quick hands"), _("Clear a board of 5×5 or more within a minute.")),
        Achievement("close_clear", Count.CLOSE_CLEARS, 1, 1, "timer",
                    _("Last glimmer"), _("Clear a board in the last 10 seconds.")),
    ],
    "climbing": [
        Achievement("level_5", Best.LEVEL, 5, 2, "climb",
                    _("Foothills"), _("Clear level 5 of a run.")),
        Achievement("level_15", Best.LEVEL, 15, 5, "flag",
                    _("Above the clouds"), _("Clear level 15 of a run.")),
        Achievement("grid_7", Best.TILES_SIZE, 7, 3, "grid",
                    _("The big picture"), _("Clear a 7×7 board.")),
        Achievement("works_in_a_run_3", Best.WORKS_IN_A_RUN, 3, 3, "globe",
                    _("Wanderer"), _("Keep climbing through 3 works in one run.")),
    ],
    "jigsaws": [
        Achievement("first_table", Count.TABLES, 1, 1, "piece",
                    _("Last piece"), _("Finish a classic jigsaw.")),
        Achievement("tables_10", Count.TABLES, 10, 3, "layers",
                    _("Rainy days"), _("Finish 10 classic jigsaws.")),
        Achievement("table_300", Best.TABLE_SIZE, 300, 3, "clock",
                    _("A whole evening"), _("Finish a jigsaw of about 300 pieces or more.")),
        Achievement("table_1000", Best.TABLE_SIZE, 1000, 5, "trophy",
                    _("The dining table"), _("Finish a jigsaw of about 1,000 pieces or more.")),
        Achievement("table_10000", Best.TABLE_SIZE, 10_000, 10, "crown",
                    _("Ten thousand"), _("Finish a jigsaw of about 10,000 pieces.")),
        Achievement("rotated_100", Best.ROTATED_TABLE_SIZE, 100, 2, "rotate",
                    _("Any way up"), _("Finish a jigsaw of about 100 pieces with rotation.")),
        Achievement("first_speed_run", Count.SPEED_RUNS, 1, 1, "bolt",
                    _("Against the clock"), _("Finish a speed run.")),
    ],
    "creating": [
        Achievement("first_work", Best.PUBLISHED_WORKS, 1, 2, "studio",
                    _("Opening night"), _("Publish a work.")),
        Achievement("works_5", Best.PUBLISHED_WORKS, 5, 3, "layers",
                    _("A wing of your own"), _("Have 5 works published.")),
        Achievement("long_work", Best.LEVELS_IN_A_WORK, 10, 3, "camera",
                    _("Retrospective"), _("Publish a work with 10 levels.")),
        Achievement("first_remix", Best.REMIXES, 1, 1, "remix",
                    _("Variation"), _("Publish a remix.")),
    ],
    "daily": [
        Achievement("first_daily", Best.DAILY_GOALS, 1, 1, "daily",
                    _("Beacon lit"), _("Meet a daily beacon's goal.")),
        Achievement("streak_7", Best.DAILY_STREAK, 7, 3, "flame",
                    _("Keeper of the light"), _("Play the daily beacon 7 days in a row.")),
        Achievement("daily_types", Best.DAILY_TYPES, 5, 5, "medal",
                    _("Full spectrum"), _("Meet all 5 types of daily goal.")),
        Achievement("singularity", Best.SINGULARITIES, 1, 3, "star",
                    _("Event horizon"), _("Meet the goal on a Singularity day.")),
    ],
}
# fmt: on
GROUP_NAMES = {
    "playing": _("Playing"),
    "climbing": _("Climbing"),
    "jigsaws": _("Classic jigsaws"),
    "creating": _("Creating"),
    "daily": _("Daily beacon"),
}
ACHIEVEMENTS = {achievement.key: achievement for group in GROUPS.values() for achievement in group}
