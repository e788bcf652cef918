import json
from zipfile import ZipFile

from django.core.files.storage import default_storage

from community.gifts import pictures
from community.models import Comment, CommentReport, Follow
from tests.support.gifts import send_gift, solve_gift
from tilelight.accounts.export import export_account
from tilelight.accounts.services import delete_player, merge_guest


def test_it_follows_a_guest_into_an_account_an_export_and_a_deletion(
    api, ada, bo, work, say, bell, make_player, django_capture_on_commit_callbacks
):
    guest = make_player(guest=True)
    client = api(guest)
    reply = say(bo, "Reply", replyTo=say(ada, "Mine"))
    gift = send_gift(client, "For you")
    solve_gift(api(), gift)
    client.post("/api/collections", {"title": "Seas", "workId": work.id})
    client.post(f"/api/comments/{reply}/reports", {"reason": "spam", "note": "Private"})
    client.put(f"/api/users/{bo.id}/block")
    for player, other in ((guest, work.author), (guest, ada), (ada, work.author), (ada, bo)):
        api(player).put(f"/api/users/{other.id}/follow")

    with django_capture_on_commit_callbacks(execute=True):
        merge_guest(guest=guest, account=ada)
    assert bell(ada) == ["gift"]
    with export_account(ada) as file, ZipFile(file) as archive:
        data = json.loads(archive.read("community.json"))
        assert f"gifts/{gift}.jpg" in archive.namelist()
    assert (data["following"], data["blocked"]) == ([work.author_id], [bo.id])
    assert data["collections"][0]["workIds"] == [work.id]
    assert (data["comments"][0]["text"], data["gifts"][0]["message"]) == ("Mine", "For you")

    with django_capture_on_commit_callbacks(execute=True):
        delete_player(player=ada)
    assert sorted(Comment.objects.values_list("text", flat=True)) == ["", "Reply"]
    assert CommentReport.objects.values_list("reporter", "note").get() == (None, "")
    assert not Follow.objects.exists()
    assert not any(map(default_storage.exists, pictures.file_names(gift)))
