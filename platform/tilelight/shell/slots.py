"""Places in every page that higher apps fill, without the shell importing them."""

from typing import Literal, get_args

Slot = Literal["header", "nav_daily", "page_end"]

_templates: dict[str, list[str]] = {slot: [] for slot in get_args(Slot)}


def add_to_slot(slot: Slot, template_name: str) -> None:
    """Render a template in a slot. Call it from `AppConfig.ready`."""
    if template_name not in _templates[slot]:
        _templates[slot].append(template_name)


def templates_in(slot: Slot) -> tuple[str, ...]:
    return tuple(_templates[slot])
