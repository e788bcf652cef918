from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone


@pytest.mark.parametrize(
    ("days_left", "is_renewed", "days_after"), [(364, False, 364), (1, True, 365), (-1, False, -1)]
)
def test_a_session_in_use_is_renewed_but_seldom_and_never_revived(
    client, make_player, days_left, is_renewed, days_after
):
    client.force_login(make_player(guest=True))
    Session.objects.update(expire_date=timezone.now() + timedelta(days=days_left))
    response = client.get("/api/me")
    assert bool(response.json()["user"]) == (days_left > 0)
    cookie = response.cookies.get("sessionid")
    assert bool(cookie and cookie.value) == is_renewed
    left = Session.objects.get().expire_date - timezone.now()
    assert round(left / timedelta(days=1)) == days_after
