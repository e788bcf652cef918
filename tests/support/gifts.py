"""Gifts for tests, and the moves that solve them."""

from support.moves import solution
from support.works import picture_file


def send_gift(client, message="Happy birthday", *, file=None, **fields):
    body = {"picture": file or picture_file(), "message": message, **fields}
    reply = client.post("/api/gifts", body, format="multipart")
    assert reply.status_code == 201, reply.text
    return reply.json()["giftId"]


def solving_moves(puzzle):
    if table := puzzle["table"]:
        places = (divmod(piece, table["cols"]) for piece in range(len(table["pieces"])))
        return [
            [piece, col * table["cellWidth"], row * table["cellHeight"], 1]
            for piece, (row, col) in enumerate(places)
        ]
    return [[m["from"], m["to"], int(m["kind"] == "drag")] for m in solution(puzzle["tiles"])]


def solve_gift(client, gift_id):
    moves = solving_moves(client.get(f"/api/gifts/{gift_id}").json())
    return client.post(f"/api/gifts/{gift_id}/solution", {"moves": moves})
