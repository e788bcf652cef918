"""A player who knows a site only through its public API."""

import io
import json
import random
import uuid

import httpx
from PIL import Image
from websockets.sync.client import connect

from support.moves import RUNS, solution
from support.programs import wait_until
from tests.production.deployments import PATIENCE_S

PASSWORD = "amber-lantern-42"

# Each client would otherwise load the system's certificates, which takes longer than its calls.
_NO_CERTIFICATES = httpx.create_ssl_context(verify=False)


def new_client(url="", **options):
    return httpx.Client(
        base_url=url, timeout=PATIENCE_S, trust_env=False, verify=_NO_CERTIFICATES, **options
    )


def picture(seed=0):
    patches = Image.frombytes("RGB", (3, 3), random.Random(seed).randbytes(27))
    file = io.BytesIO()
    patches.resize((300, 300), Image.Resampling.BILINEAR).save(file, "JPEG")
    return file.getvalue()


def new_key():
    return {"Idempotency-Key": uuid.uuid4().hex}


def next_run(socket):
    return json.loads(socket.recv(PATIENCE_S))["run"]


class Visitor:
    def __init__(self, url):
        self.url = url
        self.client = new_client()

    def send(self, method, path, **options):
        return self.client.request(method, self.url + path, **options)

    def call(self, method, path, body=None, **options):
        response = self.send(method, path, json=body, **options)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json() if response.content else None

    def get(self, path):
        return self.call("GET", path)

    def download(self, path):
        return self.send("GET", path).raise_for_status().content

    def as_guest(self):
        return self._signed_in(self.call("POST", "/api/auth/guest"))

    def as_account(self, username, route="register"):
        body = {"username": username, "password": PASSWORD}
        return self._signed_in(self.call("POST", f"/api/auth/{route}", body))

    def new_work(self, title="Harbour lights"):
        return self.call("POST", "/api/works", {"title": title, "tags": ["harbour"]})["workId"]

    def upload(self, work_id, content=None, title=""):
        files = {"picture": ("picture.jpg", content or picture())}
        return self.send("POST", f"/api/works/{work_id}/levels", files=files, data={"title": title})

    def levels_once_cut(self, work_id):
        def cut():
            levels = self.get(f"/api/works/{work_id}")["levels"]
            return all(level["status"] != "processing" for level in levels) and [levels]

        return wait_until(cut, PATIENCE_S)[0]

    def publish(self, title="Harbour lights"):
        work_id = self.new_work(title)
        self.upload(work_id).raise_for_status()
        self.levels_once_cut(work_id)
        return self.call("POST", f"/api/works/{work_id}/publish", {})

    def start(self, work):
        return self.call("POST", RUNS, {"workId": work["workId"]}, headers=new_key())

    def act(self, run, action, **body):
        path = f"{RUNS}/{run['runId']}/{action}"
        return self.call("POST", path, {"levelIndex": 1, **body}, headers=new_key())

    def clear(self, run):
        return self.act(run, "clear", moves=solution(run["currentLevel"]["initialTiles"]))

    def watch(self, run, url=None):
        return connect(
            f"ws{(url or self.url).removeprefix('http')}/ws/runs/{run['runId']}",
            additional_headers={"Authorization": self.client.headers["Authorization"]},
            open_timeout=PATIENCE_S,
            proxy=None,
        )

    def _signed_in(self, reply):
        self.id = reply["user"]["userId"]
        self.client.headers["Authorization"] = f"Bearer {reply['token']}"
        return self
