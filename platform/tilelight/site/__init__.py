"""The site as a whole: its name, and the hooks by which apps add themselves to it."""

from django.utils.functional import lazy

NAME = "Tilelight"


def site_name() -> str:
    """What every page, mail and preview calls the site.

    In a template: `{% load shell %}{% site_name %}`.
    """
    return NAME


# For text that is put together at start-up, such as a setting.
lazy_site_name = lazy(site_name, str)()
