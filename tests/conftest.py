import os

import pytest
from django.core.cache import cache
from hypothesis import settings as hypothesis_settings

pytest_plugins = [
    "tests.support.players",
    "tests.support.site",
    "tests.support.browser",
    "tests.support.play",
]

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _empty_cache():
    cache.clear()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("race"):
            item.add_marker(pytest.mark.django_db(transaction=True), append=False)
        uses_database = item.get_closest_marker("django_db") or "db" in item.fixturenames
        if uses_database and "browser" not in item.fixturenames:
            item.add_marker(pytest.mark.on_both_databases)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skip is a failure: a missing program must not pass for a green run."""
    report = yield
    if report.skipped and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report
