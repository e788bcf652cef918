"""An 18-megapixel JPEG to five grids, beside image-slicer: python -m bench.pictures [JPEG]

Each cut is a new process, so that its peak memory is its own. Imports are not timed.
"""

import argparse
import multiprocessing
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from bench.verdicts import at_most

PHOTO_SIZE = (5184, 3456)
GRIDS = (3, 4, 5, 6, 7)
ROUNDS = 5
Cutter = Callable[[Path, Path], None]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mb: float


def tilelight() -> Cutter:
    """The whole of a level's processing, which also makes a cover and compares the pieces."""
    sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "platform"))
    from works.pictures.cutting import cut

    def cut_to_files(source: Path, folder: Path) -> None:
        with source.open("rb") as file:
            sheets = cut(file).sheets
        for grid in GRIDS:
            (folder / f"{grid}.jpg").write_bytes(sheets[grid])

    return cut_to_files


def image_slicer() -> Cutter:
    """At its best: one decode for all five grids, and JPEG tiles in place of its slower PNG."""
    from image_slicer import ImageSlicer

    def cut_to_files(source: Path, folder: Path) -> None:
        slicer = ImageSlicer(str(source))
        for grid in GRIDS:
            slicer.slice(str(folder / str(grid)), "{row}-{col}.jpg", cols=grid, rows=grid)

    return cut_to_files


def draw_photo(path: Path) -> None:
    """Noise at several scales, which compresses about as a camera's file does."""
    import numpy as np
    from PIL import Image

    rng, photo = np.random.default_rng(1), Image.new("RGB", PHOTO_SIZE)
    for pixels_across, weight in ((12, 1), (100, 0.3), (800, 0.2), (PHOTO_SIZE[0], 0.08)):
        noise = rng.integers(0, 256, (pixels_across * 2 // 3, pixels_across, 3), dtype=np.uint8)
        photo = Image.blend(photo, Image.fromarray(noise).resize(PHOTO_SIZE), weight)
    photo.save(path, quality=92)


def cost_of(load: Callable[[], Cutter], source: Path) -> Cost:
    cutter = load()
    with tempfile.TemporaryDirectory() as folder:
        started, cpu_before = time.perf_counter(), time.process_time()
        cutter(source, Path(folder))
        seconds, cpu_seconds = time.perf_counter() - started, time.process_time() - cpu_before
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(
        seconds, cpu_seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo", nargs="?", type=Path, help="default: a generated one")
    source = parser.parse_args().photo
    spawning = multiprocessing.get_context("spawn")
    costs: dict[Callable[[], Cutter], list[Cost]] = {tilelight: [], image_slicer: []}
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, spawning, max_tasks_per_child=1) as new_process,
    ):
        if source is None:
            source = Path(folder) / "photo.jpg"
            # Not here: a child's peak memory starts from its parent's.
            new_process.submit(draw_photo, source).result()
        print(f"A JPEG of {source.stat().st_size / 1e6:.1f} MB: medians of {ROUNDS} rounds")
        for _ in range(ROUNDS):
            for load, rounds in costs.items():
                rounds.append(new_process.submit(cost_of, load, source).result())
    ours, theirs = (Cost(*map(statistics.median, zip(*c, strict=True))) for c in costs.values())
    print(f"{'':16}{'Tilelight':>10}{'image-slicer':>14}{'ratio':>8}")
    names, targets = ("seconds", "CPU seconds", "peak MB"), (0.7, 0.7, 1)
    for name, mine, other, target in zip(names, ours, theirs, targets, strict=True):
        ratio = mine / other
        print(f"{name:16}{mine:10.2f}{other:14.2f}{ratio:7.2f}x  {at_most(target, ratio)}")


if __name__ == "__main__":
    main()
