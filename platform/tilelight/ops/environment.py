"""What the settings read from outside: variables and the data folder."""

import math
import os
import secrets
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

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


def whole_number(name: str, *, default: int, least: int = 0, most: int = 10**9) -> int:
    value = number(name, default=default, least=least, most=most)
    if not value.is_integer():
        raise ImproperlyConfigured(f"{name} must be a whole number, not {text(name)!r}.")
    return int(value)


def choice(name: str, *options: str, default: str) -> str:
    value = text(name, default).lower()
    if value not in options:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(options)}, not {value!r}.")
    return value


def address(name: str, *schemes: str) -> str:
    value = text(name)
    if value and not value.startswith(tuple(f"{scheme}://" for scheme in schemes)):
        # The value is not repeated: it may hold a password.
        raise ImproperlyConfigured(f"{name} must start with {':// or '.join(schemes)}://.")
    return value


def site_url() -> str:
    value = address("TILELIGHT_SITE_URL", "https", "http").rstrip("/")
    parts = urlsplit(value)
    if value and (not parts.hostname or parts.path or parts.query):
        raise ImproperlyConfigured(
            f"TILELIGHT_SITE_URL must be like https://puzzles.example.org, not {value!r}."
        )
    return value


def s3_storage() -> dict[str, Any]:
    if not (find_spec("storages") and find_spec("boto3")):
        raise ImproperlyConfigured("TILELIGHT_S3_BUCKET needs the s3 extra: tilelight[s3].")
    options = {
        "bucket_name": text("TILELIGHT_S3_BUCKET"),
        "location": text("TILELIGHT_S3_PREFIX").strip("/"),
        "endpoint_url": address("TILELIGHT_S3_ENDPOINT", "https", "http"),
        "region_name": text("TILELIGHT_S3_REGION"),
        "access_key": text("TILELIGHT_S3_ACCESS_KEY"),
        "secret_key": text("TILELIGHT_S3_SECRET_KEY"),
    }
    return {
        "BACKEND": "tilelight.ops.storage.bucket.BucketStorage",
        "OPTIONS": {name: value for name, value in options.items() if value},
    }


def stored_secret_key(data_dir: Path) -> str:
    """The site's own key, generated on first use and readable by its owner alone."""
    path = data_dir / "secret_key"
    if not path.exists():
        draft = _private_file(data_dir, secrets.token_urlsafe(50))
        # A link fails where a rename would overwrite: processes that start together agree.
        with suppress(FileExistsError):
            os.link(draft, path)
        draft.unlink()
    return path.read_text().strip()


def replace_secret_key(data_dir: Path, key: str) -> None:
    _private_file(data_dir, key).replace(data_dir / "secret_key")


def _private_file(folder: Path, content: str) -> Path:
    with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    return Path(file.name)
