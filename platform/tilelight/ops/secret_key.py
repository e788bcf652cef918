"""The generated secret key, kept in the data folder."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


def stored_secret_key(data_dir: Path) -> str:
    """The site's own key, generated on first use and readable by its owner alone."""
    path = data_dir / "secret_key"
    if not path.exists():
        draft = _private_file(data_dir, secrets.token_urlsafe(50))
        # Linking never overwrites, so processes that start together get the same key.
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
