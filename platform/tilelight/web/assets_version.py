"""The version in the address of static files. The settings import this, so it loads no app."""

import hashlib
from collections.abc import Iterable, Iterator
from importlib.util import find_spec
from pathlib import Path


def assets_version(app_names: Iterable[str], folders: Iterable[Path]) -> str:
    """A short digest of `folders` and of every app's `static` folder, wherever it is installed."""
    digest = hashlib.sha256()
    for folder in [*folders, *(found for name in app_names for found in _static_folders(name))]:
        for path in sorted(folder.rglob("*")):
            # Source maps are large, and are never served.
            if path.is_file() and path.suffix != ".map":
                digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]


def _static_folders(app_name: str) -> Iterator[Path]:
    """`app_name` is an entry of `INSTALLED_APPS`: a package, or an AppConfig class inside one."""
    top, *parts = app_name.split(".")
    spec = find_spec(top)
    for location in (spec and spec.submodule_search_locations) or ():
        package = Path(location)
        for part in parts:
            if (package / part).is_dir():
                package /= part
        yield package / "static"
