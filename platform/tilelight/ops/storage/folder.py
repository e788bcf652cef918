import os
from pathlib import Path
from typing import Any

from django.core.files import File
from django.core.files.storage import FileSystemStorage


class FolderStorage(FileSystemStorage):
    """Like S3, it stores a file under exactly the name given, and durably before it returns."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_overwrite=True, **options)

    def save(self, name: str | None, content: "File[Any] | Any", max_length: Any = None) -> str:
        name = super().save(name, content, max_length)
        # Flush now, or a power cut could lose the file and keep the row that names it.
        path = Path(self.path(name))
        if os.name == "posix":
            _flush(path)
            _flush(path.parent)
        return name


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
