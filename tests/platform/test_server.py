import httpx


def test_the_site_says_that_it_is_healthy(site):
    assert httpx.get(f"{site.url}/healthz").json()["status"] == "ok"


def test_the_api_docs_list_the_routes_without_a_cdn(page, site):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("/api/docs")
    page.get_by_text("Create a guest").wait_for()
    assert all(url.startswith((site.url, "data:")) for url in requests)
