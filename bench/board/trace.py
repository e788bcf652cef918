"""Where a page's main thread spends its CPU time, by DevTools trace event."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from playwright.sync_api import Page

CATEGORIES = ["toplevel", "devtools.timeline", "disabled-by-default-devtools.timeline"]
MARK = "bench-page"
SHOWN_SHARE = 0.01


@dataclass
class Profile:
    """Each event's own milliseconds, without those of the events inside it, and its count."""

    spent: dict[str, float] = field(default_factory=dict)
    calls: Counter[str] = field(default_factory=Counter)

    def add(self, events: list[dict[str, Any]]) -> None:
        """Takes the events of one thread."""
        enclosing: list[tuple[float, str]] = []
        for event in sorted(events, key=lambda event: (event["ts"], -event["dur"])):
            while enclosing and enclosing[-1][0] <= event["ts"]:
                enclosing.pop()
            name, spent = name_of(event), event["tdur"] / 1000
            self.spent[name] = self.spent.get(name, 0) + spent
            self.calls[name] += 1
            if enclosing:
                self.spent[enclosing[-1][1]] -= spent
            enclosing.append((event["ts"] + event["dur"], name))


def profile(page: Page, action: Callable[[], object]) -> Profile:
    browser = page.context.browser
    assert browser
    browser.start_tracing(categories=CATEGORIES)
    # The trace holds every process. This finds the page's main thread in it.
    page.evaluate("mark => console.timeStamp(mark)", MARK)
    action()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    mark = next(event for event in events if data_of(event).get("message") == MARK)
    found = Profile()
    found.add(
        [
            event
            for event in events
            if (event["pid"], event["tid"]) == (mark["pid"], mark["tid"])
            and event["ts"] > mark["ts"]
            and "tdur" in event
        ]
    )
    return found


def data_of(event: dict[str, Any]) -> dict[str, Any]:
    data = event.get("args", {}).get("data")
    return data if isinstance(data, dict) else {}


def name_of(event: dict[str, Any]) -> str:
    if event["name"] == "EventDispatch":
        return f"EventDispatch {data_of(event)['type']}"
    return str(event["name"])


def print_profiles(title: str, profiles: dict[str, Profile], *, per: int = 1) -> None:
    totals = {page: sum(profile.spent.values()) for page, profile in profiles.items()}
    shares: dict[str, float] = {}
    for page, profile in profiles.items():
        for name, spent in profile.spent.items():
            shares[name] = max(shares.get(name, 0), spent / totals[page])

    print(f"\n  {title:44}", *(f"{page:>18}" for page in profiles))
    for name in sorted(shares, key=lambda name: -shares[name]):
        if shares[name] >= SHOWN_SHARE:
            cells = (
                f"{profile.spent.get(name, 0) / per:9.3f} x{profile.calls[name] / per:<7.2f}"
                for profile in profiles.values()
            )
            print(f"  {name[:44]:44}", *cells)
    print(f"  {'All events':44}", *(f"{total / per:9.3f}{'':9}" for total in totals.values()))
