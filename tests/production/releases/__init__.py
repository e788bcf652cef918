"""A small site from each release, as its backup and what its player saw. `make` adds one."""

from pathlib import Path

FOLDER = Path(__file__).parent
ALL = sorted(FOLDER.glob("*.zip"), key=lambda path: [*map(int, path.stem.split("."))])
NEWEST = ALL[-1] if ALL else None
USERNAME = "keeper"
