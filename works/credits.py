"""Who made a level's picture, where it is from, its licence and its caption."""

from collections.abc import Mapping
from typing import TypedDict

from django.core.exceptions import ValidationError
from django.core.validators import URLValidator
from django.utils.translation import gettext

from works import licences
from works.models import Level

# Each field's name in JSON, and on a level.
FIELDS = {
    "credit": "credit",
    "creator": "creator",
    "sourceUrl": "source_url",
    "licence": "licence",
    "caption": "caption",
}
# A remix cannot change these while it shows the picture that came with them.
INHERITED_FIELDS = ("credit", "creator", "source_url", "licence")


class CreditsJson(TypedDict):
    credit: str
    creator: str
    sourceUrl: str
    licence: str
    # The licence as it is shown, and the address of its terms. Either may be empty.
    licenceName: str
    licenceUrl: str
    caption: str


def texts_of(level: Level) -> dict[str, str]:
    """By their names in JSON, as a game stores them."""
    return {name: getattr(level, field) for name, field in FIELDS.items()}


def level_fields(texts: Mapping[str, str]) -> dict[str, str]:
    """The reverse of `texts_of`."""
    return {field: texts.get(name, "") for name, field in FIELDS.items()}


def present_credits(texts: Mapping[str, str]) -> CreditsJson:
    """Games stored by release 0.1 have only `credit`."""
    licence = licences.recognise(texts.get("licence", ""))
    is_ours = licence.name in (licences.PUBLIC_DOMAIN, licences.ALL_RIGHTS_RESERVED)
    return {
        "credit": texts.get("credit", ""),
        "creator": texts.get("creator", ""),
        "sourceUrl": texts.get("sourceUrl", ""),
        "licence": texts.get("licence", ""),
        "licenceName": gettext(licence.name) if is_ours else licence.name,
        "licenceUrl": licence.url,
        "caption": texts.get("caption", ""),
    }


def credits_of(level: Level) -> CreditsJson:
    return present_credits(texts_of(level))


def validate_source_url(url: str) -> None:
    try:
        URLValidator(schemes=["http", "https"])(url)
    except ValidationError:
        message = gettext("A source link must be a whole address that starts with http or https.")
        raise ValidationError(message, code="invalid") from None
