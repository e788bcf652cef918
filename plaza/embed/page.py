"""The page inside the frame. It reads no cookie, sets none and stores nothing on the server."""

import zlib
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from plaza.embed.framing import allowed_origins
from plaza.embed.options import Options, language_in, read_options
from puzzle_runtime.classic.puzzle import pieces_label
from puzzle_runtime.classic.standalone import deal_table
from puzzle_runtime.tiles.puzzle import grid_label
from puzzle_runtime.tiles.runs import rung_at
from tilelight.errors import Malformed, NotFound
from tilelight.web.middleware import allow_framing
from works.credits import credits_of
from works.models import Picture
from works.pictures.geometry import BOARD_SIZES
from works.presenters import present_grids, remix_credits


@require_safe
@cache_control(no_cache=True)
def embed_page(request: HttpRequest, work_id: str) -> HttpResponse:
    """Templates get no request, so that none can reach the session. A refusal is framed too."""
    query = request.GET.dict()
    language = language_in(query) or request.LANGUAGE_CODE
    with translation.override(language):
        try:
            context = _context(read_options(work_id, query))
            response = HttpResponse(render_to_string("embed/embed.html", context))
        except (Malformed, NotFound) as refusal:
            page = render_to_string("embed/refused.html", {"message": refusal.message})
            response = HttpResponse(page, status=refusal.status)
    response["Content-Language"] = language
    return allow_framing(response, allowed_origins())


def _context(options: Options) -> dict[str, Any]:
    level, levels = options.shown_level, options.levels
    grid = rung_at(level.position).grid_size
    table = _table(level.picture, options.pieces) if options.pieces else None
    paths = {each.id: replace(options, level=each).path for each in levels}
    following = levels[levels.index(level) + 1 :]
    variant = f"classic:{options.pieces}" if table else f"tiles:{grid}"
    return {
        "work": options.work,
        "level": level,
        "level_name": level.shown_title or _("Level %(number)s") % {"number": level.position},
        "variant_label": pieces_label(len(table["pieces"])) if table else grid_label(grid),
        "credits": credits_of(level),
        "remix_credits": remix_credits(options.work),
        "next_path": paths[following[0].id] if following else None,
        "first_path": paths[levels[0].id] if level != levels[0] else None,
        "puzzle": {
            "saveKey": f"{level.picture_id}:{variant}",
            "placeKey": f"{options.work.id}:{options.pieces or 'tiles'}",
            "levelId": level.id,
            "otherLevels": {} if options.level else {each.id: paths[each.id] for each in following},
            "gridSize": grid,
            **present_grids(level.picture)[str(grid)],
            "table": table,
        },
    }


def _table(picture: Picture, wanted: int) -> dict[str, Any]:
    """A picture always gets the same deal, so that a browser's saved pieces fit it."""
    return deal_table(wanted, BOARD_SIZES[picture.aspect], seed=zlib.crc32(picture.id.encode()))
