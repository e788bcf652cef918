from django.core.files.storage import default_storage
from prometheus_client.parser import text_string_to_metric_families

from community.gifts.pictures import file_names
from plaza.figures import FIGURES
from puzzle_runtime.classic.models import LargePicture
from support.works import make_work
from tests.support.gifts import send_gift

COUNT = {figure.name: figure.count for figure in FIGURES}


def test_the_admin_and_the_metrics_show_the_same_figures(client, api, make_player, settings):
    settings.METRICS_TOKEN = "secret"
    ada = make_player(is_staff=True, is_superuser=True)
    work, guest = make_work(ada), api(make_player(guest=True))
    guest.post("/api/runtime/puzzle/runs", {"workId": work.id})
    guest.post(f"/api/works/{work.id}/reports", {"reason": "other", "note": "Upside down"})
    client.force_login(ada)
    page = client.get("/admin/").text
    text = client.get("/metrics", headers={"Authorization": "Bearer secret"}).text
    values = {s.name: s.value for f in text_string_to_metric_families(text) for s in f.samples}
    figures = {"accounts": 1, "guests": 1, "plays": 1, "clears": 0, "open_reports": 1}
    for name, count in figures.items():
        assert f'data-figure="{name}">{count}<' in page
        assert values[f"tilelight_{name}"] == count


def test_a_reported_comment_is_an_open_report(api, make_player):
    work = make_work(make_player())
    comment = api(work.author).post(f"/api/works/{work.id}/comments", {"text": "Buy now"}).json()
    assert COUNT["open_reports"]() == 0
    report = {"reason": "other", "note": "An advert"}
    api(make_player()).post(f"/api/comments/{comment['commentId']}/reports", report)
    assert COUNT["open_reports"]() == 1


def test_storage_counts_gifts_and_large_pictures(api, make_player):
    work = make_work(make_player(), levels=1)
    before = COUNT["storage_bytes"]()
    gift_bytes = sum(map(default_storage.size, file_names(send_gift(api(work.author)))))
    LargePicture.objects.create(picture=work.levels.get().picture, queued_at_ms=0, byte_count=700)
    assert COUNT["storage_bytes"]() == before + gift_bytes + 700


def test_metrics_need_their_token(client, db, settings):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.METRICS_TOKEN = "secret"
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        assert client.get("/metrics", headers=headers).status_code == 401
