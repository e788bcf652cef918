from prometheus_client.parser import text_string_to_metric_families

from support.works import make_work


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


def test_metrics_need_their_token(client, db, settings):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.METRICS_TOKEN = "secret"
    for headers in ({}, {"Authorization": "Bearer wrong"}):
        assert client.get("/metrics", headers=headers).status_code == 401
