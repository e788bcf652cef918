from django.contrib.sessions.models import Session
from django.utils import timezone


def signed_in(client):
    return client.get("/api/me").json()["user"] is not None


def test_an_expired_session_signs_nobody_in(client, make_player):
    client.force_login(make_player())
    assert signed_in(client)
    Session.objects.update(expire_date=timezone.now())
    assert not signed_in(client)


def test_a_deactivated_players_session_and_token_stop_working(client, api, make_player):
    player = make_player()
    client.force_login(player)
    program = api(player)
    player.is_active = False
    player.save()
    assert not signed_in(client)
    assert program.get("/api/wallet").status_code == 401
