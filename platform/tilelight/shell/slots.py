"""Places in every page that higher apps fill, without the shell importing them."""

from typing import get_args

from tilelight.site import hooks
from tilelight.site.hooks import Slot, SlotTemplate

__all__ = ["Slot", "add_to_slot", "templates_in"]


def add_to_slot(slot: Slot, template_name: str) -> None:
    """Render a template in a slot. Call it from the app's `hooks.py` or `AppConfig.ready`."""
    if slot not in get_args(Slot):
        raise KeyError(slot)
    hooks.slots.add(SlotTemplate(slot, template_name))


def templates_in(slot: Slot) -> tuple[str, ...]:
    return tuple(entry.template_name for entry in hooks.slots if entry.slot == slot)
