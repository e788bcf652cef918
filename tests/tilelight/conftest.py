import sys
from importlib import reload

import pytest
from django.urls import clear_url_caches

from tilelight import urls
from tilelight.site import hooks

NAPS = "tests.tilelight.naps"


def reload_routes():
    reload(urls)
    clear_url_caches()


@pytest.fixture
def naps(settings):
    """Installs the naps mode as a start of the site would, and gives its `hooks` module."""
    with pytest.MonkeyPatch.context() as patch:
        for hook in vars(hooks).values():
            if isinstance(hook, hooks.Hook):
                patch.setattr(hook, "_entries", list(hook))
        # A module adds its hooks only when it is first imported.
        sys.modules.pop(f"{NAPS}.hooks", None)
        settings.INSTALLED_APPS = [*settings.INSTALLED_APPS, NAPS]
        settings.MODES = [*settings.MODES, NAPS]
        reload_routes()
        yield sys.modules[f"{NAPS}.hooks"]
    reload_routes()
