import pytest
from django.core.files.storage import default_storage

from support.programs import free_port
from support.works import make_work, picture_file
from tests.support.players import error_of
from tilelight import timesource
from tilelight.ops.storage.options import s3_storage
from works import files
from works.models import Level, Original
from works.services import processing
from works.services.cleanup import GRACE_MS, delete_orphaned_files

pytestmark = pytest.mark.xdist_group("production")


@pytest.fixture
def use_bucket(s3, settings, monkeypatch, request):
    def use(**changes):
        variables = {**s3.variables, "TILELIGHT_S3_PREFIX": request.node.name, **changes}
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        settings.STORAGES = {**settings.STORAGES, "default": s3_storage()}

    use()
    return use


@pytest.fixture
def upload(api, make_player, django_capture_on_commit_callbacks):
    creator = make_player()
    work = make_work(creator, levels=0, published=False)

    def send():
        with django_capture_on_commit_callbacks(execute=True):
            body = {"picture": picture_file()}
            return send.client.post(f"/api/works/{work.id}/levels", body, format="multipart")

    send.client = api(creator)
    return send


def test_a_picture_is_stored_cut_and_served_from_the_bucket(use_bucket, upload, api):
    assert upload().status_code == 201
    picture = Level.objects.get().picture
    assert (
        default_storage.bucket.Object(
            f"{default_storage.location}/{files.part_name(picture.id, 1, 'sheet-3')}"
        ).content_type
        == "image/jpeg"
    )
    response = upload.client.get(picture.sheet_url(3))
    content = response.getvalue()
    assert (content[:2], len(content)) == (b"\xff\xd8", int(response["Content-Length"]))
    assert api().get(picture.sheet_url(3)).status_code == 404  # A draft's picture is private.

    default_storage.delete(files.part_name(picture.id, 1, "sheet-3"))
    assert upload.client.get(picture.sheet_url(3)).status_code == 404


def test_only_old_orphans_are_swept_from_the_bucket(use_bucket, upload):
    upload()
    files.write(files.original_name("orphan"), picture_file())
    assert delete_orphaned_files(now_ms=timesource.now_ms()) == 0
    assert delete_orphaned_files(now_ms=timesource.now_ms() + 2 * GRACE_MS) == 1
    assert not default_storage.exists(files.original_name("orphan"))
    assert default_storage.exists(files.original_name(Original.objects.get().id))


def test_a_picture_outlasts_an_outage_that_begins_while_it_is_cut(
    use_bucket, upload, clock, monkeypatch
):
    cut = processing.cut

    def cut_and_lose_the_bucket(*arguments, **options):
        use_bucket(TILELIGHT_S3_BUCKET="gone")
        monkeypatch.setattr(processing, "cut", cut)
        return cut(*arguments, **options)

    monkeypatch.setattr(processing, "cut", cut_and_lose_the_bucket)
    with pytest.raises(files.StorageFailed):
        upload()
    use_bucket()
    clock.advance(processing.CLAIM_MS)
    processing.process_picture(picture_id=Level.objects.get().picture_id, now_ms=clock.now)
    assert Level.objects.get().picture.is_ready


@pytest.mark.parametrize("fault", ["unreachable", "no-bucket"])
def test_without_the_bucket_calls_say_try_again_and_leave_nothing(use_bucket, upload, fault):
    upload()
    if fault == "unreachable":
        use_bucket(TILELIGHT_S3_ENDPOINT=f"http://127.0.0.1:{free_port()}")
    else:
        use_bucket(TILELIGHT_S3_BUCKET="misspelt")
    assert error_of(upload()) == (503, "storage_failed")
    assert upload.client.get(Level.objects.get().picture.cover_url).status_code == 503
