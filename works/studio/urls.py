from django.urls import path

from works.studio import views

urlpatterns = [
    path("studio", views.home, name="studio"),
    path("studio/<slug:work_id>", views.editor, name="studio-work"),
]
