"""The site's name and look, held in each process so that no request has to query for them.

`tilelight.site.loading` reads them from the database. The settings import this module, so it
imports no model.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from django.conf import settings
from django.templatetags.static import static
from django.utils.translation import get_language


class Link(NamedTuple):
    label: str
    url: str


@dataclass(frozen=True)
class Snapshot:
    name: str = ""
    tagline: str = ""
    accent: str = ""
    language: str = ""
    logo: bytes = b""
    # A digest of the accent and the logo. It is in their addresses, so browsers may keep them.
    version: str = ""
    links_by_language: Mapping[str, list[Link]] = field(default_factory=dict)

    @property
    def shown_name(self) -> str:
        return self.name or settings.SITE_NAME

    @property
    def footer_links(self) -> list[Link]:
        return self.links_by_language.get(get_language() or "", [])

    @property
    def accent_url(self) -> str:
        return f"/site/{self.version}/accent.css" if self.accent else ""

    @property
    def logo_url(self) -> str:
        return f"/site/{self.version}/logo.png" if self.logo else static("icons/logo.svg")

    def icon_url(self, size: int = 192) -> str:
        name = f"app-{size}.png"
        return f"/site/{self.version}/{name}" if self.logo else static(f"icons/{name}")


_current = Snapshot()


def current() -> Snapshot:
    return _current


def replace(snapshot: Snapshot) -> None:
    global _current
    _current = snapshot
