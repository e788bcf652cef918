"""Markup in every text field stays text, on every page that shows it."""

import html
from urllib.parse import quote

from plaza import likes
from support.works import make_work
from tests.support.plaza import Markup, browser_of
from tests.support.runs import Game
from works.models import Level, Work
from works.moderation.models import Verdict
from works.moderation.services import decide, report_work

# Closes an attribute of either kind, a title and a script, and holds template and format syntax.
TEXT = "\"'></title></script><xmp x>{0}%s"


def test_markup_stays_text_on_every_page(make_player, api, clock):
    author, player = make_player(name=TEXT), make_player(name=TEXT)
    staff = make_player(name=TEXT, is_staff=True, is_superuser=True)
    work, other, removed = (
        make_work(author, title=TEXT, summary=TEXT, tags=[TEXT]) for _ in range(3)
    )
    Level.objects.update(title=TEXT, alt_text=TEXT, credit=TEXT)
    Level.objects.filter(work=work, position=2).update(credit=f"{TEXT} too")
    Work.objects.update(remix_of=other, remix_of_title=TEXT, remix_of_author=author)
    Game(api(player), work).clear(clock)
    Game(api(player), other)
    likes.like(player=player, work=work, now_ms=clock.now)
    report_work(work=work, reporter=player, reason="other", note=TEXT, now_ms=clock.now)
    decide(work=removed, moderator=staff, verdict=Verdict.TAKE_DOWN, reason=TEXT, now_ms=clock.now)

    typed = quote(TEXT)
    visits = {
        player: [
            *("/", f"/?q={typed}", f"/?tag={typed}", f"/?q={typed}+nothing&tag={typed}x"),
            *(f"/works/{work.id}", f"/works/{other.id}"),
            *(f"/players/{author.id}", f"/players/{player.id}"),
        ],
        author: [f"/works/{removed.id}", "/studio", f"/studio/{work.id}"],
        staff: [
            *(f"/admin/moderation/{name}/" for name in ["queuedwork", "report", "decision"]),
            *(f"/admin/works/{name}/" for name in ["work", "level"]),
            *(f"/admin/works/work/{each.id}/change/" for each in [work, removed]),
            f"/admin/moderation/report/{work.reports.get().id}/change/",
            f"/admin/moderation/decision/{removed.decisions.get().id}/change/",
        ],
    }
    pages = {url: browser_of(who).get(url) for who, urls in visits.items() for url in urls}
    pages["after a verdict"] = browser_of(staff).post(
        f"/admin/works/work/{removed.id}/change/", {"verdict": "restore"}, follow=True
    )
    for url, page in pages.items():
        assert page.status_code == 200, url
        assert Markup(page.text).find("xmp") == [], url
        assert "<xmp" not in page.text, url
        assert TEXT in html.unescape(page.text) or "\\u003Cxmp" in page.text, url
