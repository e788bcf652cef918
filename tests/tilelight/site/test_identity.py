import io
import re

import pytest
from django.conf import settings
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from support.works import picture_file
from tilelight.site import accent, identity, loading, site_name
from tilelight.site.models import Identity, Page

FORM = "/admin/site/identity/1/change/"
NO_LINKS = {"links-TOTAL_FORMS": 0, "links-INITIAL_FORMS": 0}


@pytest.fixture
def save(client, make_player, django_capture_on_commit_callbacks):
    client.force_login(make_player(is_staff=True, is_superuser=True))

    def post(url=FORM, **fields):
        with django_capture_on_commit_callbacks(execute=True):
            return client.post(url, NO_LINKS | fields)

    return post


def link(url):
    return {"links-TOTAL_FORMS": 1, "links-0-label": "<i>Shop", "links-0-url": url}


def test_a_saved_identity_shows_as_text_and_costs_no_query(client, save, django_assert_num_queries):
    save(name="Kew\n<b>", tagline="<u>Leaves", accent="2E7D5B", **link("https://example.org/"))
    client.logout()
    with django_assert_num_queries(0):
        page = client.get("/accounts/login/").text
        css = client.get(re.search(r'href="(/site/[^"]+css)"', page)[1])
    for text in ("Kew &lt;b&gt;", "&lt;u&gt;Leaves", 'href="https://example.org/">&lt;i&gt;Shop'):
        assert text in page
    assert css.text.count("--amber: #2e7d5b;") == 2
    assert "immutable" in css["Cache-Control"]
    assert client.get("/site/older/accent.css")["Cache-Control"] == "no-store"


def test_the_logo_gives_the_icons_and_stays_until_it_is_removed(client, save):
    save(new_logo=picture_file(Image.new("RGB", (300, 100), "red"), "PNG"))
    save(name="Kew")
    for icon in client.get("/manifest.webmanifest").json()["icons"]:
        image = Image.open(io.BytesIO(client.get(icon["src"]).content))
        assert f"{image.width}x{image.height}" == icon["sizes"]
        assert image.getpixel((image.width // 2, image.height // 2)) == (255, 0, 0)
    assert client.get("/favicon.ico").url.startswith("/site/")
    save(remove_logo="on")
    assert client.get("/favicon.ico").url.startswith("/static/")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"accent": "#ffffee"}, "too little contrast"),
        ({"accent": "#000"}, "too little contrast"),
        ({"accent": "red;}"}, "Write the colour like"),
        ({"new_logo": b"<svg/>"}, "Save the logo as PNG"),
        ({"new_logo": b"0" * (5 * 2**20 + 1)}, "at most 5 MB"),
        (link("javascript:alert(1)"), "Start with https://"),
        (link("//example.org"), "Start with https://"),
    ],
)
def test_a_wrong_value_is_refused_with_its_cause(save, fields, cause):
    files = {name: io.BytesIO(value) for name, value in fields.items() if isinstance(value, bytes)}
    assert cause in save(**fields | files).text
    assert not Identity.objects.exists()


def test_the_preview_saves_nothing(save):
    preview = save("/admin/site/identity/preview/", name="<Kew>", accent="#2e7d5b").text
    assert preview.count('fill="#2e7d5b"') >= 2
    assert "&lt;Kew&gt;" in preview
    assert site_name() == "Tilelight"
    assert not Identity.objects.exists()


@given(st.integers(0, 0xFFFFFF))
def test_every_accepted_accent_is_readable_in_both_themes(number):
    colour = accent.nearest_usable(f"#{number:06x}")
    for theme in (accent.DARK, accent.LIGHT):
        tokens = accent.tokens(colour, theme)
        pairs = [(tokens["on-amber"], tokens[fill]) for fill in ("amber", "amber-bright")]
        pairs += [(tokens["amber-text"], behind) for behind in (theme.bg, theme.surface_raised)]
        assert min(accent.contrast(*pair) for pair in pairs) >= 4.5


def test_the_accent_is_checked_against_the_real_tokens():
    css = (settings.RESOURCES_DIR / "static/css/tokens.css").read_text()
    assert accent.contrast("#000000", "#ffffff") == pytest.approx(21)
    assert accent.is_usable(accent.DEFAULT)
    for theme in (accent.DARK, accent.LIGHT):
        rule = css.split(f"\n{theme.selector} {{")[1].split("}")[0]
        for name in ("bg", "surface_raised", "text"):
            assert f"--{name.replace('_', '-')}: {getattr(theme, name)};" in rule


@pytest.mark.parametrize(
    ("asked", "shown"), [("", "zh-hans"), ("fr,*;q=0.5", "zh-hans"), ("fr,en;q=0.2", "en")]
)
def test_the_default_language_is_the_last_choice(client, db, asked, shown):
    identity.replace(identity.Snapshot(language="zh-hans"))
    assert client.get("/modes", headers={"Accept-Language": asked})["Content-Language"] == shown


def test_a_page_is_markdown_in_the_readers_language_and_its_html_is_text(client, db):
    text = "## Cookies\n\n<script>x</script> [a](javascript:x) [b](https://example.org)"
    Page.objects.create(slug="privacy", title="Privacy", text=text)
    Page.objects.create(slug="privacy", title="隐私", text="中文正文", language="zh-hans")
    Page.objects.create(slug="terms", title="Terms", text="Be kind", in_footer=False)
    loading.reload()
    page = client.get("/pages/privacy").text
    assert "<h2>Cookies</h2>" in page
    assert "&lt;script&gt;x" in page
    assert 'href="javascript' not in page
    assert '<a href="https://example.org">b</a>' in page
    assert "/pages/terms" not in page
    chinese = {"Accept-Language": "zh-CN"}
    assert "中文正文" in client.get("/pages/privacy", headers=chinese).text
    untranslated = client.get("/pages/terms", headers=chinese).text
    assert "Be kind" in untranslated
    assert '<a href="/pages/privacy">隐私</a>' in untranslated
    assert client.get("/pages/none").status_code == 404


def test_the_specimen_page_shows_every_token_and_every_documented_class(client, db):
    page = client.get("/design").text
    css = (settings.RESOURCES_DIR / "static/css/tokens.css").read_text()
    assert set(re.findall(r"--([\w-]+):", css)) == set(re.findall(r'data-token="(.+?)"', page))
    manual = (settings.RESOURCES_DIR / "docs/interface.md").read_text()
    table = manual.split("| For | Classes |")[1].split("\n\n")[0]
    documented = set(re.findall(r"`([a-z][a-z-]*)`", table))
    shown = set(" ".join(re.findall(r'class="(.+?)"', page)).split())
    missing = {name for name in documented - shown if not name.startswith("aria-")}
    assert missing <= {"section", "safe-area"}, "only classes that draw nothing"
