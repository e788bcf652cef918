"""The site as a whole: its identity, who may use it, and the hooks by which apps add themselves."""

from django.utils.functional import lazy

from tilelight.site import identity


def site_name() -> str:
    """What every page, mail and preview calls the site.

    In a template: `{% load shell %}{% site_name %}`.
    """
    return identity.current().shown_name


# For text that is put together at start-up, such as a setting.
lazy_site_name = lazy(site_name, str)()
