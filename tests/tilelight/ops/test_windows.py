"""What the commands do when the system says that it is Windows."""

import asyncio

import pytest
import uvicorn
from django.core.management import CommandError, call_command

from tilelight.ops.management.commands import serve


@pytest.fixture(autouse=True)
def _windows(monkeypatch):
    monkeypatch.setattr("platform.system", lambda: "Windows")


def test_the_server_runs_on_the_selector_loop():
    config = uvicorn.Config("unused:application", loop=serve._event_loop(), log_config=None)
    assert config.get_loop_factory() is asyncio.SelectorEventLoop


def test_the_worker_says_what_to_do_instead():
    with pytest.raises(CommandError, match="Unset REDIS_URL"):
        call_command("worker")
