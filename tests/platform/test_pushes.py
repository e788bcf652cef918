import asyncio

import pytest

from tilelight import pushes


@pytest.mark.race
def test_a_thread_that_pushes_through_redis_keeps_pace_with_the_layer(monkeypatch, settings):
    published = []

    class SlowLayer:
        async def group_send(self, group, message):
            await asyncio.sleep(0.005)
            published.append(message["number"])

    settings.REDIS_URL = "redis://127.0.0.1"
    monkeypatch.setattr(pushes, "get_channel_layer", SlowLayer)
    monkeypatch.setattr(pushes, "server_loop", pushes._own_loop())
    monkeypatch.setattr(pushes, "KEEP_PACE_S", 30)
    for number in range(3):
        pushes.push("run", {"number": number})
        assert published == list(range(number + 1))
