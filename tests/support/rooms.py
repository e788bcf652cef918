"""Joining rooms and following their sockets, as a program would."""

import json

from websockets.sync.client import connect

from tests.support.tables import TableGame


def join(api, code, name, player=None):
    """A client that is in the room: the player's, or a new guest's. It has the `user_id`."""
    client = api(player)
    response = client.post("/api/rooms/join", {"code": code, "name": name})
    assert response.status_code == 200, response.content
    if token := response.json().get("token"):
        client.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")
    client.user_id = client.get("/api/me").json()["user"]["userId"]
    return client


def invite(game, **body):
    return game.client.post(f"{game.url}/invite", body).json()["code"]


def sit_down(api, game, name, player=None):
    return TableGame(join(api, invite(game), name, player), table=game.table, client_id=name)


def socket_of(site, client, path):
    headers = {"Authorization": client._credentials["HTTP_AUTHORIZATION"]}
    return connect(site.socket_url + path, additional_headers=headers, proxy=None)


def next_of(socket, kind, matches=lambda message: True):
    while True:
        message = json.loads(socket.recv(30))
        if message["type"] == kind and matches(message):
            return message
