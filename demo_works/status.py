"""Whether the demo works are being painted, for pages that wait for them."""

from django.core.cache import cache

_KEY = "demo-loading"
# Renewed for every picture, so it runs out only if the loading process was killed.
_SECONDS = 60


def is_loading() -> bool:
    return bool(cache.get(_KEY))


def mark_loading() -> None:
    cache.set(_KEY, True, _SECONDS)


def mark_done() -> None:
    cache.delete(_KEY)
