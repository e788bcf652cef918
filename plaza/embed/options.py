"""What an embed's address asks for."""

from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlencode

from django.conf import settings
from django.urls import reverse
from django.utils.translation import gettext as _

from puzzle_runtime.classic.rules.cut import FEWEST_PIECES
from tilelight.errors import Malformed, NotFound
from works import access
from works.models import Level, Work

# An embed has no trays and no other tools for a large jigsaw.
MOST_PIECES = 1000


@dataclass(frozen=True)
class Options:
    work: Work
    levels: list[Level]
    # None leaves the choice to the browser: the first level, or the one it stopped at.
    level: Level | None = None
    # None for tiles.
    pieces: int | None = None
    language: str = ""

    @property
    def shown_level(self) -> Level:
        return self.level or self.levels[0]

    @property
    def path(self) -> str:
        asked = {"level": self.level and self.level.id, "pieces": self.pieces}
        query = urlencode({k: v for k, v in {**asked, "lang": self.language}.items() if v})
        return reverse("embed", args=[self.work.id]) + (f"?{query}" if query else "")


def read_options(work_id: str, query: Mapping[str, str]) -> Options:
    """The same for everybody: not even its author can embed a draft."""
    work = access.visible_work(None, work_id)
    levels = list(access.ready_levels(work.id))
    if not levels:
        raise access.no_such_work()
    level, pieces = query.get("level", "").strip(), query.get("pieces", "").strip()
    return Options(
        work,
        levels,
        level=_level(levels, level) if level else None,
        pieces=_pieces(pieces) if pieces else None,
        language=language_in(query),
    )


def language_in(query: Mapping[str, str]) -> str:
    """Empty if it names none of the site's languages."""
    code = query.get("lang", "").lower()
    return code if code in dict(settings.LANGUAGES) else ""


def _level(levels: list[Level], id_or_number: str) -> Level:
    for level in levels:
        if id_or_number in (level.id, str(level.position)):
            return level
    raise NotFound("level_not_found", _("This level is no longer there."))


def _pieces(text: str) -> int:
    is_number = text.isdecimal() and len(text) <= len(str(MOST_PIECES))
    if not (is_number and FEWEST_PIECES <= int(text) <= MOST_PIECES):
        message = _("In this puzzle's address, pieces must be a number from %(least)d to %(most)d.")
        raise Malformed(message=message % {"least": FEWEST_PIECES, "most": MOST_PIECES})
    return int(text)
