"""What the join route and the join page share: their rate limits."""

from django.http import HttpRequest

from puzzle_runtime.rooms import members
from puzzle_runtime.rooms.models import Room
from tilelight.accounts.models import User
from tilelight.accounts.services import create_guest
from tilelight.errors import NotFound, RateLimited
from tilelight.web import ratelimit


def find_room(request: HttpRequest, code: str) -> Room:
    """Only wrong codes are counted, so a class behind one address always gets in."""
    try:
        return members.room_with_code(code, request.user.pk)
    except NotFound:
        ratelimit.spend(request, "wrong_codes")
        raise


def new_guest(request: HttpRequest) -> User:
    """Past the ordinary limit on guests, one is still made, but gets no starter points."""
    try:
        ratelimit.spend(request, "guests")
    except RateLimited:
        return create_guest(starter_points=False)
    return create_guest()
