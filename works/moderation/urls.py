from django.urls import path

from works.moderation.api import ReportsView

urlpatterns = [path("api/works/<slug:work_id>/reports", ReportsView.as_view())]
