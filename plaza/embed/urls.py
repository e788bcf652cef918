from django.urls import path

from plaza.embed.oembed import oembed
from plaza.embed.page import embed_page

urlpatterns = [
    path("embed/<slug:work_id>", embed_page, name="embed"),
    path("oembed", oembed, name="oembed"),
]
