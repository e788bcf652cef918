"""Writes the reason for a suggestion in the reader's language."""

from django.utils.translation import gettext as _

from works.models import Work
from works.similar.scoring import Reason
from works.tags import tag_key


def describe(reason: Reason, work: Work) -> str:
    """The reason holds the keys of tags. They are written as the suggested work shows them."""
    spellings = {tag_key(tag): text for tag, text in work.shown_tags.items()}
    match reason._replace(tags=tuple(spellings.get(key, key) for key in reason.tags)):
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
