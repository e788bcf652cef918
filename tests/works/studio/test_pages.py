import pytest

from support.works import make_work

MARKUP = '</script><img src=x onerror="alert(1)">'


def test_the_studio_lists_only_ones_own_works(client, make_player):
    author = make_player()
    make_work(author, title="My pier", published=False)
    make_work(make_player(), title="Their pier")
    assert "pier" not in client.get("/studio").text
    client.force_login(author)
    page = client.get("/studio").text
    assert ("My pier" in page, "Their pier" in page) == (True, False)


def test_the_editor_opens_for_the_author_alone(client, make_player):
    work = make_work(make_player())
    path = f"/studio/{work.id}"
    assert client.get(path).url.endswith(f"?next={path}")
    client.force_login(make_player())
    assert client.get(path).status_code == 404
    client.force_login(work.author)
    assert client.get(path).status_code == 200


@pytest.mark.parametrize(
    "path",
    [
        "/studio",
        "/studio/{work.id}",
        "/admin/works/level/?q=img",
        "/admin/works/level/{level.id}/change/",
        "/admin/works/picture/",
        "/admin/works/picture/{level.picture_id}/change/",
    ],
)
def test_markup_stays_text(client, make_player, path):
    author = make_player(is_staff=True, is_superuser=True)
    work = make_work(author, title=MARKUP, summary=MARKUP, tags=[MARKUP])
    work.levels.update(title=MARKUP, alt_text=MARKUP, credit=MARKUP)
    client.force_login(author)
    page = client.get(path.format(work=work, level=work.levels.first())).text
    assert "onerror" in page
    assert "<img src=x" not in page


def test_limits_are_round_numbers(client, make_player):
    client.force_login(make_work(make_player()).author)
    page = client.get("/studio").text
    assert "up to 40\xa0MB" in page
    assert "of 2\xa0GB used" in page


@pytest.mark.parametrize("sign_up", ["open", "invite", "closed"])
def test_a_guest_is_sent_to_sign_up_only_where_it_is_open(client, make_player, settings, sign_up):
    settings.SIGN_UP = sign_up
    draft = make_work(make_player(guest=True), published=False)
    client.force_login(draft.author)
    page = client.get(f"/studio/{draft.id}").text
    assert ("/accounts/signup/" in page) == (sign_up == "open")
    assert '"signInUrl": "/accounts/login/"' in page
