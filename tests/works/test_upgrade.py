"""What the first release stored is brought in line by a migration."""

from importlib import import_module

from django.apps import apps

from support.works import make_work
from tilelight.accounts.models import User
from works.models import Work
from works.presenters import remix_credits
from works.search import tasks
from works.search.models import Listing

upgrade = import_module("works.migrations.0003_upgrade_stored_works")


def test_stored_tags_are_split_at_arabic_commas_and_found(make_player, api):
    work = make_work(make_player())
    Work.objects.update(tags=["قطط، بحر", "بحر", "sea"])
    Listing.objects.update(version=0)
    upgrade.split_tags(apps, None)
    tasks.upgrade_listings()
    [card] = api().get("/api/plaza", {"tag": "قطط"}).json()["results"]
    assert (card["workId"], card["tags"]) == (work.id, ["قطط", "بحر", "sea"])


def test_stored_remixes_get_their_earlier_credits(make_player):
    source = None
    for name in ("ada", "ben", "cleo", "dev"):
        work = make_work(make_player(name), title=name)
        if source:
            work.remix_of, work.remix_of_title = source, source.title
            work.remix_of_author = source.author
            work.save()
        source = work
    upgrade.credit_earlier_creators(apps, None)
    assert [credit["author"]["name"] for credit in remix_credits(work)] == ["cleo", "ben", "ada"]


def test_works_of_creators_who_were_deactivated_earlier_leave_the_plaza(make_player):
    author, kept = make_player(), make_work(make_player())
    make_work(author)
    User.objects.filter(id=author.id).update(is_active=False)
    Listing.objects.update(version=0)
    upgrade.withdraw_deactivated_authors_works(apps, None)
    tasks.upgrade_listings()
    assert Listing.objects.get().work == kept
    author.save()
    assert Listing.objects.count() == 2
