"""What players may be called."""

import secrets

from django.core.validators import MaxLengthValidator, RegexValidator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tilelight.accounts.models import NAME_LENGTH

username_validators = [
    # No "@": sign-in takes a username or a mail address, and one must not pose as the other.
    RegexValidator(r"\A[\w.+-]+\Z", gettext_lazy("Use only letters, digits and . + - _")),
    MaxLengthValidator(NAME_LENGTH),
]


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
