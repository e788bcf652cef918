from typing import Any

from django.conf import settings
from django.http import HttpRequest

from tilelight.accounts.invitations import sign_up_refusal


def ways_in(request: HttpRequest) -> dict[str, Any]:
    """Lets pages offer only those ways of signing in and up that the site has."""
    return {
        "mail_configured": settings.MAIL_CONFIGURED,
        "provider_name": settings.OIDC_NAME if settings.OIDC_URL else "",
        # A template calls this only if it needs the answer.
        "sign_up_refusal": lambda: sign_up_refusal(request),
    }
