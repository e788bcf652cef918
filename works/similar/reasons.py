"""Writes the reason for a suggestion in the reader's language."""

from django.utils.translation import gettext as _

from works.similar.scoring import Reason


def describe(reason: Reason) -> str:
    match reason:
        case Reason(tags=(first, second)):
            return _("Also tagged %(first)s and %(second)s") % {"first": first, "second": second}
        case Reason(tags=(tag,), look=None):
            return _("Also tagged %(tag)s") % {"tag": tag}
        case Reason(tags=(tag,)):
            return _("Also tagged %(tag)s, with a similar look") % {"tag": tag}
        case Reason(look="colours"):
            return _("Similar colours")
        case Reason(look="textures"):
            return _("Similar textures")
        case Reason(look="both"):
            return _("Similar colours and textures")
    return _("Popular on the plaza")
