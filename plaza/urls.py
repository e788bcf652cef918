from django.urls import path

from plaza import api, sitemap
from plaza.feed import NewWorks
from plaza.pages.front import plaza_page
from plaza.pages.profile import profile_page
from plaza.pages.work import continue_work, work_page
from plaza.visitors import cached_for_visitors

urlpatterns = [
    path("", cached_for_visitors(plaza_page), name="plaza"),
    path("api/plaza", cached_for_visitors(api.PlazaView.as_view())),
    path("works/<slug:work_id>", work_page, name="work"),
    path("works/<slug:work_id>/continue", continue_work, name="continue-work"),
    path("players/<slug:user_id>", profile_page, name="profile"),
    path("api/works/<slug:work_id>/similar", api.SimilarWorksView.as_view()),
    path("api/works/<slug:work_id>/like", api.LikeView.as_view()),
    path("api/works/<slug:work_id>/stats", api.WorkStatisticsView.as_view()),
    path("robots.txt", sitemap.robots),
    path("sitemap.xml", sitemap.sitemap),
    path("feed", cached_for_visitors(NewWorks())),
]
