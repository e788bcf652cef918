"""The site's default language, for readers whose browser asks for none of its languages."""

from django.http import HttpRequest
from django.middleware import locale

from tilelight.site import identity


def offer_default_language(request: HttpRequest) -> None:
    """Add it to the request's languages as the last choice."""
    if language := identity.current().language:
        asked = request.META.get("HTTP_ACCEPT_LANGUAGE", "").split(",")
        # Django stops reading at a "*".
        named = [choice for choice in asked if choice.strip() and "*" not in choice]
        request.META["HTTP_ACCEPT_LANGUAGE"] = ",".join([*named, f"{language};q=0.001"])


class LocaleMiddleware(locale.LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        offer_default_language(request)
        super().process_request(request)
