import io

import numpy as np
import pytest
from django.core.files.storage import default_storage
from PIL import Image

from community.gifts import pictures
from support.works import as_moderator, painting, picture_file
from tests.support.gifts import send_gift, solve_gift, solving_moves
from tests.support.players import error_of
from tests.support.plaza import Markup, browser_of

both_puzzles = pytest.mark.parametrize("options", [{}, {"pieces": 12}], ids=["tiles", "classic"])


def difference(response, image):
    shown = Image.open(io.BytesIO(response.getvalue())).resize(image.size)
    return np.abs(np.asarray(shown, dtype=int) - np.asarray(image)).mean()


@both_puzzles
def test_nothing_shows_the_message_or_the_picture_before_it_is_solved(api, ada, client, options):
    image = painting(4)
    file = picture_file(image, comment=b"positive-test")
    file.name = "positive-test.jpg"
    gift = send_gift(api(ada), "We are expecting", file=file, **options)
    paths = [f"/gifts/{gift}", f"/gifts/{gift}/sent", f"/api/gifts/{gift}"]
    for path in [*paths, "/", "/gifts", "/api/plaza", f"/players/{ada.id}"]:
        text = client.get(path).text
        for secret in ("expecting", "positive-test", "picture.jpg", "key="):
            assert secret not in text, path
    page = Markup(client.get(paths[0]).text)
    assert not page.find("meta", property="og:image")
    assert not any("src" in image for image in page.find("img"))
    for query in ("", "?key=", "?key=wrong"):
        assert client.get(f"/gifts/{gift}/picture.jpg{query}").status_code == 404
    assert difference(client.get(f"/gifts/{gift}/sheet.jpg"), image) > 30
    assert b"positive-test" not in client.get(f"/gifts/{gift}/sheet.jpg").getvalue()

    opened = solve_gift(api(), gift).json()
    assert opened["message"] == "We are expecting"
    assert difference(client.get(opened["pictureUrl"]), image) < 3


@both_puzzles
def test_moves_that_do_not_solve_it_are_refused(api, ada, options):
    gift = send_gift(api(ada), **options)
    path, moves = (
        f"/api/gifts/{gift}/solution",
        solving_moves(api().get(f"/api/gifts/{gift}").json()),
    )
    for wrong in ([], moves[:-1], [[99, 99, 0]], [[99, 0, 0, 1]]):
        assert error_of(api().post(path, {"moves": wrong})) == (422, "not_solved")
    for malformed in (None, [[1]], [["a", 1, 1]], [[0, 1, 0]] * 10_001):
        assert error_of(api().post(path, {"moves": malformed})) == (400, "invalid")


def test_the_sender_sees_when_another_first_solved_it(api, ada, bell, clock):
    gift = send_gift(api(ada))
    solve_gift(api(ada), gift)
    assert bell(ada) == []
    solved_at_ms = clock.now
    for _ in range(2):
        solve_gift(api(), gift)
        clock.advance(5)
    assert api(ada).get("/api/gifts").json()["results"][0]["solvedAtMs"] == solved_at_ms
    assert bell(ada) == ["gift"]


@pytest.mark.parametrize("by", ["sender", "moderator"])
def test_withdrawing_deletes_the_files(
    api, ada, bo, client, django_capture_on_commit_callbacks, by
):
    gift = send_gift(api(ada))
    picture_url = solve_gift(api(), gift).json()["pictureUrl"]
    assert api(bo).delete(f"/api/gifts/{gift}").status_code == 404
    with django_capture_on_commit_callbacks(execute=True):
        if by == "sender":
            api(ada).delete(f"/api/gifts/{gift}")
        else:
            admin = browser_of(as_moderator(bo))
            admin.post(f"/admin/community/gift/{gift}/delete/", {"post": "yes"})
    for path in (f"/gifts/{gift}", f"/gifts/{gift}/sheet.jpg", picture_url):
        assert client.get(path).status_code == 404
    assert not any(map(default_storage.exists, pictures.file_names(gift)))


def test_bad_input_and_those_who_may_not_create_are_refused(api, ada, make_player, settings):
    def post(player, file=None, **fields):
        body = {"picture": file or picture_file(), **fields}
        return error_of(api(player).post("/api/gifts", body, format="multipart"))

    assert post(ada, io.BytesIO(b"text")) == (422, "not_a_picture")
    assert post(ada, pieces=1001) == post(ada, message="x" * 2001) == (400, "invalid")
    send_gift(api(ada), "x\r\n" * 1000)
    settings.CREATORS = "accounts"
    assert post(make_player(guest=True)) == (403, "creators_only")
