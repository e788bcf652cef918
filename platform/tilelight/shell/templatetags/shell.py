from functools import lru_cache

from django import template
from django.conf import settings
from django.template import Context
from django.templatetags.static import static
from django.utils.html import escape, format_html, json_script
from django.utils.safestring import SafeString

from tilelight.shell.registry import all_modes
from tilelight.shell.slots import Slot, templates_in
from tilelight.site import identity, site_name
from tilelight.site.access import is_member

register = template.Library()
register.simple_tag(site_name)
register.simple_tag(identity.current, name="site_identity")


@register.simple_tag
@lru_cache(maxsize=256)
def icon(name: str) -> SafeString:
    """A symbol of icons/shell.svg, or "area:name" for icons/area.svg."""
    sprite, _, symbol = name.rpartition(":")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"></use></svg>',
        static(f"icons/{sprite or 'shell'}.svg"),
        symbol,
    )


@register.simple_tag(takes_context=True)
def slot(context: Context, name: Slot) -> SafeString:
    """What other apps added to a slot.

    Visitors get only `page_end`, since they can become players without leaving the page.
    On a site for members, visitors and guests get only `members_only`.
    """
    user = context.get("user")
    if settings.VISITORS == "members" and not is_member(user):
        is_shown = name == "members_only"
    else:
        is_shown = user is not None and (name == "page_end" or user.is_authenticated)
    if context.template is None or not is_shown:
        return SafeString()
    engine = context.template.engine
    return SafeString("".join(engine.get_template(t).render(context) for t in templates_in(name)))


@register.simple_tag(takes_context=True)
def current_under(context: Context, *sections: str) -> SafeString:
    """Mark a navigation link as current on the pages under any of these paths."""
    path = getattr(context.get("request"), "path", "")
    is_current = any(path == section or path.startswith(f"{section}/") for section in sections)
    return SafeString('aria-current="page"' if is_current else "")


@register.simple_tag
def mode_modules() -> str:
    """The address of each mode's script, as data for the page."""
    return _mode_modules(tuple(settings.MODES))


@lru_cache(maxsize=4)
def _mode_modules(app_names: tuple[str, ...]) -> str:
    return json_script({m.id: f"{m.static_url}mode.js" for m in all_modes()}, "mode-modules")


@register.filter(is_safe=True)
def site_title(page_title: str) -> str:
    """End a page's title with the site's name, once."""
    title = " ".join(page_title.split())
    name = escape(site_name())
    if not title:
        return name
    return title if title.endswith(f"· {name}") else f"{title} · {name}"


@register.filter
def elapsed(ms: int) -> str:
    """67_400 as "1:07.4", as js/shell/time.js writes it."""
    minutes, tenths = divmod(max(0, ms) // 100, 600)
    return f"{minutes}:{tenths // 10:02}.{tenths % 10}"
