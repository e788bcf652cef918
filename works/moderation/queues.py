"""Higher apps add their own queues here, and the moderators' queue links to them."""

from collections.abc import Callable
from typing import NamedTuple

from tilelight.site.hooks import Hook


class Queue(NamedTuple):
    title: str
    waiting: int
    url: str


others: Hook[Callable[[], Queue]] = Hook()
