from django.urls import path

from challenges.achievements import api as achievements_api
from challenges.daily import api as daily_api
from challenges.daily import pages as daily_pages
from challenges.replays import api as replays_api
from challenges.replays import pages as replay_pages

urlpatterns = [
    path("api/daily", daily_api.DailyView.as_view()),
    path("api/daily/start", daily_api.DailyStartView.as_view()),
    path("api/daily/claim", daily_api.DailyClaimView.as_view()),
    path("api/daily/<slug:date>", daily_api.DailyByDateView.as_view()),
    path("api/achievements", achievements_api.AchievementsView.as_view()),
    path("api/achievements/news", achievements_api.AchievementNewsView.as_view()),
    path("api/replays/<slug:attempt_id>", replays_api.ReplayView.as_view()),
    path("daily", daily_pages.daily_page, name="daily"),
    # The runtime's play page sends single-level runs to whichever page has this name.
    path("daily/runs/<slug:run_id>", daily_pages.run_page, name="single-level-run"),
    path("daily/<slug:date>", daily_pages.daily_page, name="daily-on"),
    path("daily/<slug:date>/practice", daily_pages.practice_page, name="daily-practice"),
    path("replays/<slug:attempt_id>", replay_pages.replay_page, name="replay"),
    path("replays/<slug:attempt_id>/race", replay_pages.race_page, name="race"),
]
