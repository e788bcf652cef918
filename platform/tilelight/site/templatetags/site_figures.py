from typing import Any

from django import template

from tilelight.site import hooks

register = template.Library()


@register.inclusion_tag("site/admin/figures.html")
def site_figures() -> dict[str, Any]:
    return {"figures": list(hooks.figures)}
