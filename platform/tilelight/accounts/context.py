from django.conf import settings
from django.http import HttpRequest


def mail(request: HttpRequest) -> dict[str, bool]:
    """Lets pages offer a password reset only where a mail can be sent."""
    return {"mail_configured": settings.MAIL_CONFIGURED}
