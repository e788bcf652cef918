from django.urls import path

from tilelight.site import pages, specimen

urlpatterns = [
    path("pages/<slug:slug>", pages.page, name="page"),
    path("site/<slug:version>/accent.css", pages.accent_stylesheet),
    path("site/<slug:version>/logo.png", pages.logo_picture),
    path("site/<slug:version>/app-192.png", pages.logo_picture, {"size": 192}),
    path("site/<slug:version>/app-512.png", pages.logo_picture, {"size": 512}),
    path("design", specimen.specimen),
    path("design/tokens.css", specimen.specimen_tokens),
]
