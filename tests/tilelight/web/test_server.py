import httpx


def test_the_site_says_that_it_is_healthy(site):
    assert httpx.get(f"{site.url}/healthz").json()["status"] == "ok"


def test_the_api_docs_list_the_routes_without_a_cdn(page, site):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto("/api/docs")
    page.get_by_text("Create a guest").wait_for()
    assert all(url.startswith((site.url, "data:")) for url in requests)


def test_no_charset_that_a_caller_names_breaks_a_request(site):
    for charset in ["charset=utf-8", "charset=zlib", "charset=undefined", "charset*=none''%41"]:
        response = httpx.post(
            f"{site.url}/api/auth/token?from=test",
            content=b'{"username": "nobody", "password": "nothing"}',
            headers={"Content-Type": f"application/json; {charset}"},
        )
        assert response.json()["error"]["code"] == "wrong_credentials"
