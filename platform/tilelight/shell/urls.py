from django.urls import path

from tilelight.shell import api, pages

urlpatterns = [
    path("modes", pages.picker, name="modes"),
    path("modes/<slug:mode_id>", pages.mode_page, name="mode"),
    path("service-worker.js", pages.service_worker),
    path("manifest.webmanifest", pages.manifest, name="manifest"),
    path("favicon.ico", pages.favicon),
    path("api/saves/<str:bucket>", api.BucketView.as_view()),
]
