"""What the settings read from outside: variables, the data folder and the installed files."""

import hashlib
import math
import os
import secrets
import tempfile
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import environ
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()


def text(name: str, default: str = "") -> str:
    """A variable's value. An empty one counts as unset, as compose files often leave them."""
    return os.environ.get(name, "").strip() or default


def switch(name: str, *, default: bool) -> bool:
    value = text(name, "on" if default else "off").lower()
    if value not in {"on", "true", "yes", "1", "off", "false", "no", "0"}:
        raise ImproperlyConfigured(f"{name} must be 'on' or 'off', not {value!r}.")
    return value in {"on", "true", "yes", "1"}


def number(name: str, *, default: float, least: float = 0, most: float = 1e9) -> float:
    try:
        value = float(text(name, str(default)))
    except ValueError:
        value = math.nan
    if not least <= value <= most:
        raise ImproperlyConfigured(
            f"{name} must be a number from {least:g} to {most:g}, not {text(name)!r}."
        )
    return value


def whole_number(name: str, *, default: int, least: int = 0) -> int:
    value = number(name, default=default, least=least)
    if not value.is_integer():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {text(name)!r}.")
    return int(value)


def stored_secret_key(data_dir: Path) -> str:
    """The site's own key, generated on first use and readable by its owner alone."""
    path = data_dir / "secret_key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=data_dir, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        # A link fails where a rename would overwrite: processes that start together agree.
        with suppress(FileExistsError):
            os.link(draft.name, path)
        Path(draft.name).unlink()
    return path.read_text().strip()


def assets_digest(folders: Iterable[Path]) -> str:
    """A short name for this exact set of static files, ours and our libraries'."""
    digest = hashlib.sha256((version("django") + version("drf-spectacular-sidecar")).encode())
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.is_file():
                digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]
