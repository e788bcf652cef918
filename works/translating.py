"""The site's own works are shown in the reader's language. Creators' words are never translated.

They are stored in English, and their texts are in the translation catalogue.
"""

from functools import lru_cache

from django.apps import apps
from django.conf import settings
from django.utils import translation

# Sign-up refuses "@" in a username, so no player can have taken this one.
SITE_AUTHOR_USERNAME = "tilelight@demo"


def shown(text: str, *, work_id: str | None) -> str:
    """One of a work's texts, as the reader should see it."""
    translated = translation.gettext(text)
    return translated if translated != text and work_id and _is_site_work(work_id) else text


def in_every_language(texts: list[str], *, work_id: str) -> list[str]:
    found = list(texts)
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            found += [shown(text, work_id=work_id) for text in texts]
    return list(dict.fromkeys(found))


def shown_tags(spellings: dict[str, str]) -> dict[str, str]:
    """For tags that stand for many works, by key. Those of the site's own works are translated."""
    translated = {key: text for key in spellings if (text := translation.gettext(key)) != key}
    if not translated:
        return spellings
    works = apps.get_model("works.Work").objects.filter(author__username=SITE_AUTHOR_USERNAME)
    own = {tag for tags in works.values_list("tags", flat=True) for tag in tags}
    return spellings | {key: text for key, text in translated.items() if key in own}


@lru_cache(maxsize=4096)
def _is_site_work(work_id: str) -> bool:
    works = apps.get_model("works.Work").objects
    return bool(works.filter(id=work_id, author__username=SITE_AUTHOR_USERNAME).exists())
