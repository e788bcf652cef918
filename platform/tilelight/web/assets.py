"""Static files: gathered once per version, minified, compressed and cached for good."""

import base64
import hashlib
import json
from pathlib import Path
from typing import IO, Any

import rjsmin
from django.conf import settings
from django.core.files.base import ContentFile
from django.core.management import call_command
from django.utils.encoding import filepath_to_uri
from filelock import FileLock
from whitenoise.storage import CompressedStaticFilesStorage

from tilelight.web import static_folders
from tilelight.web.assets_version import assets_version

_UNUSED = ["*.map", "redoc", "rest_framework", "swagger-ui-standalone-preset*"]
_THIRD_PARTY = ("admin/", "account/", "drf_spectacular_sidecar/")
_IMPORTS = {
    "#js/": "js/",
    # Former names, which other people's modes still import. package.json repeats them for Node.
    "#js/shell/levels/": "js/strokes/",
    "#js/shell/levels/finger.js": "js/strokes/drag.js",
    "#js/shell/levels/ribbon.js": "js/strokes/line.js",
}


class MinifyingStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    """Strips comments and spacing from our scripts, so that type annotations cost no bytes."""

    def _save(self, name: str, content: IO[bytes]) -> Any:
        if name.endswith(".js") and not name.startswith(_THIRD_PARTY):
            content = ContentFile(rjsmin.jsmin(content.read()))
        return super()._save(name, content)

    def url(self, name: str) -> str:
        # Django's own joins the two as URLs, which was a tenth of rendering a page.
        return f"{self.base_url}{filepath_to_uri(name)}"


def collect() -> bool:
    """Gather the static files if they have changed, and remove unused earlier versions.

    False if `STATIC_URL` does not follow the files, so that browsers must not cache them for good.
    That is so when another settings module adds apps after the version was computed.
    """
    root = Path(settings.STATIC_ROOT)
    root.mkdir(parents=True, exist_ok=True)
    folders = [*settings.STATICFILES_DIRS, *settings.LOCALE_PATHS]
    version = assets_version(settings.INSTALLED_APPS, map(Path, folders))
    marker = root / ".collected"
    with FileLock(settings.DATA_DIR / "static.lock"):
        is_first = not marker.exists()
        if is_first or marker.read_text() != version:
            # Cleared only the first time: later, another process may be serving the folder.
            call_command(
                "collectstatic",
                interactive=False,
                clear=is_first,
                verbosity=0,
                ignore_patterns=_UNUSED,
            )
            marker.write_text(version)
        if root.parent == settings.DATA_DIR / "static":
            static_folders.hold(root)
            static_folders.remove_unused(root.parent)
    return version in str(settings.STATIC_URL)


def import_map() -> str:
    imports = {name: f"{settings.STATIC_URL}{path}" for name, path in _IMPORTS.items()}
    return json.dumps({"imports": imports})


def import_map_hash() -> str:
    """The import map is the pages' one inline script; the policy admits it by this hash."""
    return "sha256-" + base64.b64encode(hashlib.sha256(import_map().encode()).digest()).decode()
