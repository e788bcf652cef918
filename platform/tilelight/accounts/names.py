"""What players may be called."""

import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError
from django.core.validators import MaxLengthValidator
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from tilelight.accounts.models import NAME_LENGTH, User

# Common vowels, allowed although NFKC would change them.
_THAI_AND_LAO_AM = "\N{THAI CHARACTER SARA AM}\N{LAO VOWEL SIGN AM}"
_INVISIBLE = ("FILLER", "VARIATION SELECTOR", "JOINER", "VOWEL INHERENT")


def _validate_spelling(username: str) -> None:
    """Refuse wide and invisible characters, with which one username could imitate another."""
    if not (
        all(map(_is_plain, username))
        and unicodedata.is_normalized("NFC", username)
        and not _is_mark(username[0])
    ):
        raise ValidationError(_("Use only letters, digits and . + - _"))


def _is_plain(character: str) -> bool:
    # No "@": sign-in takes a username or a mail address, and one must not pose as the other.
    return (
        (character.isalnum() or character in ".+-_" or _is_mark(character))
        and (unicodedata.is_normalized("NFKC", character) or character in _THAI_AND_LAO_AM)
        and not any(word in unicodedata.name(character, "") for word in _INVISIBLE)
    )


def _is_mark(character: str) -> bool:
    """Many scripts write their vowels as marks on a letter."""
    return unicodedata.category(character) in ("Mn", "Mc")


username_validators = [_validate_spelling, MaxLengthValidator(NAME_LENGTH)]


def accounts_named(username: str) -> QuerySet[User]:
    """The accounts with this username in any case."""
    accounts = User.objects.filter(is_guest=False)
    if username.isascii():
        return accounts.filter(username__iexact=username)
    # On SQLite, `iexact` knows the case of ASCII letters only.
    return accounts.filter(username__iregex=f"^{re.escape(username)}$")


def guest_name() -> str:
    # Translators: any number of words for guests' names, separated by commas.
    moods = _("Amber,Brisk,Calm,Coral,Dusky,Gentle,Golden,Jade,Lucky,Merry,Misty,Nimble,Quiet")
    # Translators: any number of words for guests' names, separated by commas.
    animals = _("Badger,Crane,Finch,Firefly,Fox,Hare,Heron,Lynx,Moth,Otter,Owl,Panda,Seal,Wren")
    return _("%(mood)s %(animal)s %(number)d") % {
        "mood": secrets.choice(moods.split(",")),
        "animal": secrets.choice(animals.split(",")),
        "number": 10 + secrets.randbelow(90),
    }
