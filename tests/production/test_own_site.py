"""What one web process learns, the others know too."""

import httpx

from support.programs import wait_until
from tests.production.deployments import PATIENCE_S


def test_each_process_reports_the_requests_of_both(cluster):
    def refused_pictures(web):
        text = httpx.get(f"{web.url}/metrics", headers={"Authorization": "Bearer scraper"}).text
        name = 'tilelight_requests_total{kind="picture",status="4xx"} '
        return float(text.partition(name)[2].split()[0])

    first, second = cluster.webs
    before = max(refused_pictures(first), refused_pictures(second))
    for web in (first, second, second):
        httpx.get(f"{web.url}/pictures/none/board.jpg")
    wait_until(lambda: refused_pictures(first) == before + 3, PATIENCE_S)
    assert refused_pictures(second) == before + 3


def test_a_new_identity_reaches_every_process(cluster):
    cluster.site.sql("INSERT INTO site_identity VALUES (1, '', 'Leaves and light', '', '', '')")
    for url in [f"{web.url}/modes" for web in cluster.webs]:
        wait_until(lambda url=url: "Leaves and light" in httpx.get(url).text, PATIENCE_S)
