"""Removes the folders of earlier versions' static files, once no process serves them."""

import re
import shutil
import time
from functools import cache
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from tilelight.ids import new_id

# A process of release 0.1 holds no lock, so it gets this long to be replaced.
KEEP_UNUSED_S = 24 * 3600

_LOCKS = "in-use"
_UNUSED_SINCE = ".unused-since"


@cache
def hold(folder: Path) -> BaseFileLock:
    """Protect a version's folder until this process ends, however it ends."""
    lock = FileLock(folder.parent / _LOCKS / f"{folder.name}.{new_id()}", thread_local=False)
    lock.acquire()
    (folder / _UNUSED_SINCE).unlink(missing_ok=True)
    return lock


def remove_unused(parent: Path) -> None:
    """The caller must keep other processes from calling `hold` meanwhile."""
    in_use = {path.stem for path in parent.glob(f"{_LOCKS}/*") if _is_held(path)}
    for folder in parent.glob("*/"):
        if folder.name in in_use or not re.fullmatch(r"[0-9a-f]{12}", folder.name):
            continue
        marker = folder / _UNUSED_SINCE
        if not marker.exists():
            marker.touch()
        elif time.time() - marker.stat().st_mtime > KEEP_UNUSED_S:
            shutil.rmtree(folder, ignore_errors=True)


def _is_held(path: Path) -> bool:
    """Also deletes the lock file of a process that has ended."""
    try:
        with FileLock(path, timeout=0):
            pass
    except Timeout:
        return True
    path.unlink(missing_ok=True)
    return False
