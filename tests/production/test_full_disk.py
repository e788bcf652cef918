"""A site whose data and temporary files are on a small tmpfs of its own, which really fills."""

import os
import subprocess
from pathlib import Path

import pytest

from support.programs import require
from tests.production.visitors import Visitor, picture
from tests.support.players import error_of

MOUNT = 'mount -t tmpfs -o size=24m tmpfs "$TMPDIR" && ln -s "$0" "$TMPDIR/static" && exec "$@"'


def leave_free(disk, byte_count):
    (disk / "filler").write_bytes(b"")
    status = os.statvfs(disk)
    (disk / "filler").write_bytes(bytes(status.f_bavail * status.f_frsize - byte_count))


def stored(disk):
    return sorted(path for path in (disk / "media").glob("*/**/*") if path.is_file())


def test_a_full_disk_gives_a_clear_error_and_no_half_made_level(deploy, static):
    site = deploy()
    site.env["TMPDIR"] = str(site.data)
    # In a mount namespace, so that the mount needs no root and ends with the process.
    within = [require("unshare", package="util-linux"), "-Urm", "sh", "-c", MOUNT, str(static)]
    if subprocess.run([*within, "true"], env=site.env, capture_output=True).returncode:
        pytest.skip("This system does not allow user namespaces.")
    web = site.serve(within=within).ready()
    disk = Path(f"/proc/{web.popen.pid}/root{site.data}")
    creator = Visitor(web.url).as_account("creator")
    work = creator.publish()
    work_id, before = work["workId"], stored(disk)

    # No room for the original; none to receive a large one; room for it, but not for its row.
    for free, content in [(0, picture()), (2**20, picture() + bytes(2**21)), (8192, picture())]:
        leave_free(disk, free)
        response = creator.upload(work_id, content)
        if response.status_code == 201:  # SQLite found room in its log, so the cutting fails.
            level = creator.levels_once_cut(work_id)[-1]
            assert level["status"] == "failed"
            leave_free(disk, 2**20)
            creator.call("DELETE", f"/api/works/{work_id}/levels/{level['levelId']}")
        else:
            assert error_of(response) == (507, "storage_full")
        assert creator.get(f"/api/works/{work_id}")["levels"] == work["levels"]
        assert stored(disk) == before
        assert creator.download(work["levels"][0]["pictureUrl"])

    assert web.health().json() == {"status": "degraded", "database": "ok", "disk": "down"}
    (disk / "filler").unlink()
    assert web.health().json()["status"] == "ok"
    assert creator.upload(work_id).status_code == 201
    assert [level["status"] for level in creator.levels_once_cut(work_id)] == ["ready", "ready"]
