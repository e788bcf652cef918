"""The product's settings, with the time read from a file, so that replies never age."""

from tilelight import timesource
from tilelight.settings import *  # noqa: F403
from tilelight.settings import DATA_DIR

timesource.source = lambda: int((DATA_DIR.parent / "clock").read_text())
# Django expires sessions by the real time.
SESSION_COOKIE_AGE = 100 * 365 * 24 * 3600
