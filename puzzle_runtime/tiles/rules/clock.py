"""An attempt's clock. Each millisecond is paused, frozen or spent: never two of these."""

from dataclasses import dataclass, replace
from typing import Self

FREEZE_MS = 10_000
LONGEST_PAUSE_MS = 7 * 24 * 3_600_000


@dataclass(frozen=True, slots=True)
class Clock:
    time_limit_ms: int
    started_at_ms: int
    # The three totals below are as of this moment; reads add the interval since.
    changed_at_ms: int
    frozen_ms: int = 0
    freeze_left_ms: int = 0
    paused_ms: int = 0  # Finished pauses only.
    pause_started_at_ms: int | None = None

    @classmethod
    def start(cls, time_limit_ms: int, now_ms: int) -> Self:
        return cls(time_limit_ms, started_at_ms=now_ms, changed_at_ms=now_ms)

    @property
    def is_paused(self) -> bool:
        return self.pause_started_at_ms is not None

    @property
    def deadline_ms(self) -> int:
        """When the attempt fails if nothing else happens."""
        if self.pause_started_at_ms is not None:
            return self.pause_started_at_ms + LONGEST_PAUSE_MS
        credited_ms = self.paused_ms + self.frozen_ms + self.freeze_left_ms
        return self.started_at_ms + self.time_limit_ms + credited_ms

    @property
    def elapsed_ms(self) -> int:
        stopped_at_ms = self.pause_started_at_ms
        until_ms = self.changed_at_ms if stopped_at_ms is None else stopped_at_ms
        return until_ms - self.started_at_ms - self.paused_ms - self.frozen_ms

    @property
    def remaining_ms(self) -> int:
        return max(0, self.time_limit_ms - self.elapsed_ms)

    def at(self, now_ms: int) -> Self:
        """This clock as of `now_ms`. Servers' clocks differ a little, so it never goes back."""
        passed_ms = max(0, now_ms - self.changed_at_ms)
        thawed_ms = 0 if self.is_paused else min(passed_ms, self.freeze_left_ms)
        return replace(
            self,
            changed_at_ms=self.changed_at_ms + passed_ms,
            frozen_ms=self.frozen_ms + thawed_ms,
            freeze_left_ms=self.freeze_left_ms - thawed_ms,
        )

    def pause(self, now_ms: int) -> Self:
        if self.is_paused or now_ms >= self.deadline_ms:
            return self
        clock = self.at(now_ms)
        return replace(clock, pause_started_at_ms=clock.changed_at_ms)

    def resume(self, now_ms: int) -> Self:
        if self.pause_started_at_ms is None or now_ms >= self.deadline_ms:
            return self
        clock = self.at(now_ms)
        paused_ms = self.paused_ms + clock.changed_at_ms - self.pause_started_at_ms
        return replace(clock, paused_ms=paused_ms, pause_started_at_ms=None)

    def freeze(self, now_ms: int) -> Self:
        if now_ms >= self.deadline_ms:
            return self
        clock = self.at(now_ms)
        return replace(clock, freeze_left_ms=clock.freeze_left_ms + FREEZE_MS)
