"""A working turn, as its job holds it: what it says, what it changes, and whether it may go on."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext

from tilelight import timesource
from tilelight.errors import Refusal
from works.assistant import drafts
from works.assistant.conversation.turns import LEASE_MS, announce
from works.assistant.models import Turn, TurnStatus
from works.models import Level

_RENEW_AFTER_MS = 5000
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class TurnEnded(Exception):
    """Somebody else ended the turn: its creator stopped it, or its lease ran out."""


class TurnFailed(Exception):
    """Its text is shown to the creator."""


def storable(text: str) -> str:
    """PostgreSQL stores neither NUL nor half of a surrogate pair."""
    return _UNSTORABLE.sub("", text)


class Progress:
    def __init__(self, turn: Turn) -> None:
        self.turn, self.work = turn, turn.work
        self._saved_at_ms = timesource.now_ms()
        self._deadline_ms = self._saved_at_ms + settings.ASSISTANT_TURN_SECONDS * 1000
        self._row = Turn.objects.filter(id=turn.id, status=TurnStatus.WORKING)
        self._draft_text = ""

    def check(self) -> None:
        """Call it at least every few seconds. Raises if the turn must not go on."""
        now_ms = timesource.now_ms()
        if now_ms >= self._deadline_ms:
            raise TurnFailed(
                gettext("This took too long, so it was stopped. Ask for less at once.")
            )
        if now_ms - self._saved_at_ms >= _RENEW_AFTER_MS:
            self._save(self._messages(), self.turn.changes)
        elif not self._row.exists():
            raise TurnEnded

    def stream(self, text: str) -> None:
        """Show the words of the reply that the model is writing."""
        if (text := text.strip()) != self._draft_text:
            self._draft_text = text
            self._save(self._messages(), self.turn.changes)

    def end_reply(self) -> None:
        self.turn.messages, self._draft_text = self._messages(), ""

    def add(self, kind: str, text: str, **details: Any) -> None:
        self._record({"kind": kind, "text": storable(text), **details}, {})

    def refused(self, refusal: Refusal) -> None:
        """Shown whatever the model goes on to claim."""
        self.add("refused", gettext("A step was refused: %(why)s") % {"why": refusal.message})

    @contextmanager
    def changing(self, step: str) -> Iterator[None]:
        """One step, which is made and recorded whole or not at all."""
        with transaction.atomic():
            self._lock_draft()
            before = drafts.read_state(self.work)
            yield
            changes = drafts.changes_between(before, drafts.read_state(self.work))
            self._record({"kind": "step", "text": step}, changes)

    def added(self, level: Level, step: str, *, on_undo: str | None = None) -> None:
        """For `add_level`'s `on_added`. An undo deletes the level, or sets it aside."""
        self._lock_draft()
        changes: drafts.Changes
        if on_undo:
            changes = {f"{level.id}.place": [on_undo, drafts.IN_WORK]}
        else:
            changes = drafts.changes_between({}, drafts.read_level_state(self.work, level.id))
        self._record({"kind": "step", "text": step}, changes)

    def _lock_draft(self) -> None:
        try:
            drafts.lock_draft(self.work)
        except Refusal as refusal:
            raise TurnFailed(refusal.message) from None

    def _messages(self) -> list[dict[str, Any]]:
        unfinished = [{"kind": "words", "text": self._draft_text}] if self._draft_text else []
        return [*self.turn.messages, *unfinished]

    def _record(self, message: dict[str, Any], changes: drafts.Changes) -> None:
        messages = [*self.turn.messages, message]
        changes = drafts.followed_by(self.turn.changes, changes)
        self._save(messages, changes)
        self.turn.messages, self.turn.changes = messages, changes

    def _save(self, messages: list[dict[str, Any]], changes: drafts.Changes) -> None:
        self._saved_at_ms = timesource.now_ms()
        if not self._row.update(
            messages=messages,
            changes=changes,
            lease_until_ms=self._saved_at_ms + LEASE_MS,
            version=F("version") + 1,
        ):
            raise TurnEnded
        announce(self.turn)
