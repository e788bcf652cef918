"""What `check --deploy` looks for besides Django's own list."""

from typing import Any

from django.conf import settings
from django.core import checks


@checks.register(checks.Tags.security, deploy=True)
def check_site(**kwargs: Any) -> list[checks.CheckMessage]:
    warnings = [
        (
            not settings.RATE_LIMITS,
            "Rate limits are off, so passwords can be guessed at full speed.",
            "Unset TILELIGHT_RATE_LIMITS.",
        ),
        (
            settings.S3_BUCKET and settings.SECRET_KEY_IS_STORED,
            "The secret key is stored in this data folder, so other machines reject its sessions.",
            "Give every machine the same TILELIGHT_SECRET_KEY.",
        ),
    ]
    return [
        checks.Warning(message, hint=hint, id=f"tilelight.W{number:03}")
        for number, (applies, message, hint) in enumerate(warnings, start=1)
        if applies
    ]
