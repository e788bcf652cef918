"""Titles and tags, from folder names, the files' own words and, failing those, colours."""

import re
from collections import Counter

import numpy as np
from django.conf import settings
from django.utils import translation
from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext, pgettext_lazy

from works.assistant.planning.photos import Photo
from works.models import MAX_TITLE
from works.tags import MAX_TAG_LENGTH, MAX_TAGS, normalise_tags, tag_key, tags_by_key

_MOST_SUGGESTED_TAGS = 6
_LONGEST_CAPTION = 80
# What cameras, phones and programs call files by themselves.
_STOCK_WORD = re.compile(
    r"\d+|(?:mv)?img|dsc[nf]?|pxl|dji|images?|photos?|pictures?|untitled|screen|shot|screenshots?"
    r"|copy|jpe?g|png|heic|webp|tiff?|照片|图片|微信图片|截屏|屏幕截图|截图|副本|未命名"
)
# These are stock only beside a serial number or a date: "Sam" is a title, and "SAM_0042" is not.
_STOCK_WORD_BY_A_NUMBER = re.compile(
    r"[a-z]|imgp|[sd]dc|gopro?|g[hx]|pict?|pano|burst|cover|cimg|mg|sam|vid|wa|mp|hdr|portrait"
    r"|night|scan|file|whatsapp|signal|telegram|fb|at|[ap]m|edit(?:ed)?|resized|scaled|mmexport"
    r"|apple|canon|nikon|andro|media|msdcf|olymp|fuji|pana"
)
_STOCK_FOLDER = re.compile(
    r"(?:dcim|camera(?: roll| uploads)?|downloads?|desktop|documents|(?:new|untitled) folder|misc"
    r"|te?mp|exports?|pics|相册|新建文件夹|下载|桌面)[\d ()]*",
    re.IGNORECASE,
)
_STOCK_CAPTION = re.compile(
    r"digital (?:still )?camera|sony dsc|samsung (?:csc|camera)|created with|processed with"
    r"|^default$|^dcim\b|lead technologies|exif.jpeg|[0-9a-f]{12}|[0-9a-f]{8}-[0-9a-f]{4}|://",
    re.IGNORECASE,
)
# Photo sites write positions as keywords, such as `geo:lat=51.5`.
_NOT_A_TAG = re.compile(r"[:=]|^geotagged$|\d[.,]\d{3}|°", re.IGNORECASE)
_LEADING_DATE = re.compile(r"^\d{4}(?:[-_. ]?\d\d){1,2}[-_. ]+")

# Each colour, with the hue in degrees at which it ends.
_HUES = [
    (15, pgettext_lazy("colour", "red")),
    (42, pgettext_lazy("colour", "orange")),
    (66, pgettext_lazy("colour", "gold")),
    (165, pgettext_lazy("colour", "green")),
    (192, pgettext_lazy("colour", "teal")),
    (255, pgettext_lazy("colour", "blue")),
    (300, pgettext_lazy("colour", "violet")),
    (345, pgettext_lazy("colour", "pink")),
    (361, pgettext_lazy("colour", "red")),
]


def is_stock_name(name: str) -> bool:
    """True for `IMG_2041`, `image (3)`, `OLYMPUS DIGITAL CAMERA`, a date and an empty text."""
    words = re.findall(r"\d+|[^\W\d_]+", name.casefold())
    own = [word for word in words if not _STOCK_WORD.fullmatch(word)]
    if re.search(r"\d{3}", name):
        own = [word for word in own if not _STOCK_WORD_BY_A_NUMBER.fullmatch(word)]
    # A title of emoji alone has no words, and is not stock.
    return not name or bool(words and not own) or bool(_STOCK_CAPTION.search(name))


def own_title(title: str) -> str:
    """A level's title if a person wrote it, who may also call one "1984" or "3". Otherwise none."""
    return title if re.fullmatch(r"[1-9]\d{0,3}", title) or not is_stock_name(title) else ""


def level_title(photo: Photo) -> str:
    """The title that it has, if a person wrote it; else one from the file; else none."""
    if title := own_title(photo.title):
        return title
    written = (title for title in photo.embedded.titles if not is_stock_name(title))
    return Truncator(next(written, "")).chars(_LONGEST_CAPTION)


def work_title(current: str, photos: list[Photo]) -> str:
    """A title that the creator wrote stays."""
    if not (photos and (is_stock_name(current) or _is_placeholder(current))):
        return current
    shared = [
        _shared_by_half([_folder_names(photo) for photo in photos]),
        _shared_by_half([[level_title(photo)] for photo in photos]),
        _shared_by_half([_keywords(photo) for photo in photos]),
    ]
    if title := next(filter(None, shared), ""):
        return capfirst(title)[:MAX_TITLE]
    match _main_colours(photos):
        case [first, second]:
            return gettext("In %(first)s and %(second)s") % {"first": first, "second": second}
        case [only]:
            return gettext("Shades of %(colour)s") % {"colour": only}
        case _:
            return gettext("Light and shade")


def work_tags(current: list[str], photos: list[Photo]) -> list[str]:
    """The creator's tags, then the commonest keywords and folders, then colours."""
    words = [normalise_tags([*_keywords(photo), *_folder_names(photo)]) for photo in photos]
    found = [word for word, _count in _commonest(words) if len(word) <= MAX_TAG_LENGTH]
    suggested = [*found, *_main_colours(photos)][:_MOST_SUGGESTED_TAGS]
    return list(tags_by_key([*current, *suggested]).values())[:MAX_TAGS]


def _is_placeholder(title: str) -> bool:
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            if title == gettext("Untitled work"):
                return True
    return False


def _folder_names(photo: Photo) -> list[str]:
    name = " ".join(_LEADING_DATE.sub("", photo.folder).replace("_", " ").split())
    return [] if is_stock_name(name) or _STOCK_FOLDER.fullmatch(name) else [name]


def _keywords(photo: Photo) -> list[str]:
    words = photo.embedded.keywords
    return [word for word in words if not _NOT_A_TAG.search(word) and not is_stock_name(word)]


def _commonest(words_by_photo: list[list[str]]) -> list[tuple[str, int]]:
    """Each word in its first spelling, with the number of pictures that have it."""
    words = [word for each in words_by_photo for word in tags_by_key(each).values()]
    spellings = tags_by_key(words)
    return [(spellings[key], count) for key, count in Counter(map(tag_key, words)).most_common()]


def _shared_by_half(words_by_photo: list[list[str]]) -> str:
    least = max(len(words_by_photo) / 2, min(len(words_by_photo), 2))
    return next((word for word, count in _commonest(words_by_photo) if count >= least), "")


def _main_colours(photos: list[Photo]) -> list[str]:
    """At most two, and none for pictures in black and white."""
    if not photos:
        return []
    small = [np.asarray(photo.thumbnail.resize((16, 16)).convert("HSV")) for photo in photos]
    hue, saturation, value = np.reshape(small, (-1, 3)).T / 255
    bins = np.searchsorted([end for end, _name in _HUES], hue * 360, side="right")
    weights = np.bincount(bins, saturation * value, minlength=len(_HUES)) / len(hue)
    shares: dict[str, float] = {}
    for (_end, name), weight in zip(_HUES, weights, strict=True):
        shares[str(name)] = shares.get(str(name), 0) + weight
    least = max(0.02, max(shares.values()) / 4)
    return sorted((name for name in shares if shares[name] >= least), key=lambda n: -shares[n])[:2]
