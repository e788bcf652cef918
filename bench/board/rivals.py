"""Serves the control page and the headbreaker page on loopback."""

import json
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

HERE = Path(__file__).parent
NODE_MODULES = HERE.parents[1] / "node_modules"

# headbreaker is published as CommonJS sources only.
LOADER = """
const loaded = {};
function require(path) {
  const name = path.split("/").pop();
  if (name === "konva") return Konva;
  if (!loaded[name]) sources[name](loaded[name] = { exports: {} }, require);
  return loaded[name].exports;
}
window.headbreaker = require("index");
"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def bundle_headbreaker() -> str:
    sources = ",".join(
        f"{json.dumps(file.stem)}(module, require) {{\n{file.read_text()}\n}}"
        for file in sorted((NODE_MODULES / "headbreaker/src").glob("*.js"))
    )
    return f"const sources = {{{sources}}};{LOADER}"


@contextmanager
def serve_rivals(folder: Path, picture: bytes) -> Iterator[str]:
    shutil.copytree(HERE, folder)
    shutil.copy(NODE_MODULES / "konva/konva.min.js", folder / "konva.js")
    (folder / "headbreaker-bundle.js").write_text(bundle_headbreaker())
    (folder / "picture.jpg").write_bytes(picture)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
