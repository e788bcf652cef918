"""A real `tilelight serve` with one work, whose eighth level is a 7x7 board."""

import io
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx
from PIL import Image
from playwright.sync_api import Page

from support.board import TappedBoard
from support.moves import RUNS, swaps_between
from support.programs import ROOT, free_port, wait_until

PASSWORD = "a-board-to-measure"
FIRST_7X7_LEVEL = 8


def tiles_with_group(group_size: int) -> list[int]:
    """A block at home in the top left corner; the rest in reverse order, so that none is joined."""
    block = [cell for cell in range(49) if cell % 7 < 6][:group_size]
    rest = [cell for cell in range(49) if cell not in block]
    return [cell if cell in block else rest[-1 - rest.index(cell)] for cell in range(49)]


def noise_picture() -> bytes:
    file = io.BytesIO()
    channels = [Image.effect_noise((40, 40), 80).resize((1260, 1260)) for _ in "RGB"]
    Image.merge("RGB", channels).save(file, "JPEG")
    return file.getvalue()


class Site:
    def __init__(self, url: str) -> None:
        self.url = url
        self.client = httpx.Client(base_url=url, timeout=60, trust_env=False)
        self.picture = noise_picture()

    def answers(self) -> bool:
        try:
            return self.client.get("/healthz").is_success
        except httpx.TransportError:
            return False

    def post(self, path: str, **options: Any) -> Any:
        return self.client.post(path, **options).raise_for_status().json()

    def publish_work(self) -> None:
        account = self.post("/api/auth/register", json={"username": "bench", "password": PASSWORD})
        self.client.headers["Authorization"] = f"Bearer {account['token']}"
        self.work_id = self.post("/api/works", json={"title": "Bench"})["workId"]
        work = f"/api/works/{self.work_id}"
        for _ in range(FIRST_7X7_LEVEL):
            level = self.post(f"{work}/levels", files={"picture": ("a.jpg", self.picture)})
        self.level_id = level["levelId"]
        wait_until(lambda: self.client.post(f"{work}/publish", json={}).is_success, timeout=300)

    def open_board(self, page: Page, *, group_size: int) -> None:
        """A ranked run on the play page itself, with its clock running and its socket open."""
        run = self.post(RUNS, json={"workId": self.work_id, "levelId": self.level_id})
        moves = swaps_between(run["currentLevel"]["initialTiles"], tiles_with_group(group_size))
        body = {"levelIndex": FIRST_7X7_LEVEL, "moves": moves}
        self.client.put(f"{RUNS}/{run['runId']}/moves", json=body).raise_for_status()
        page.goto(f"{self.url}/accounts/login/?next=/play/{run['runId']}")
        page.fill("[name=login]", "bench")
        page.fill("[name=password]", PASSWORD)
        page.keyboard.press("Enter")
        TappedBoard(page).ready()


def restore_board(page: Page, *, group_size: int) -> None:
    """Swaps away any piece that a dropped group has joined, and whatever that displaced."""
    board, wanted = TappedBoard(page, touch=True), tiles_with_group(group_size)
    for move in swaps_between(board.tiles(), wanted):
        board.swap(move["from"], move["to"])
    assert board.tiles() == wanted


@contextmanager
def running_site(data_dir: Path) -> Iterator[Site]:
    port = free_port()
    settings = {
        "TILELIGHT_DATA_DIR": str(data_dir),
        "TILELIGHT_RATE_LIMITS": "off",
        "TILELIGHT_TIME_LIMIT_SCALE": "10",
    }
    command = [sys.executable, str(ROOT / "manage.py"), "serve", "--port", str(port)]
    server = subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.DEVNULL)
    try:
        site = Site(f"http://127.0.0.1:{port}")
        wait_until(site.answers, timeout=180)
        site.publish_work()
        yield site
    finally:
        server.terminate()
        server.wait()
