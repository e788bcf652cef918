from django.urls import path

from puzzle_runtime.classic import pages
from puzzle_runtime.classic.api import views

urlpatterns = [
    path("api/tables/<slug:table_id>/moves", views.TableMovesView.as_view()),
    path("api/tables", views.TablesView.as_view()),
    path("api/tables/<slug:table_id>", views.TableView.as_view()),
    path("api/tables/<slug:table_id>/deal", views.TableDealView.as_view()),
    path("api/tables/<slug:table_id>/trays", views.TableTraysView.as_view()),
    path("works/<slug:work_id>/classic", pages.new_table, name="new-table"),
    path("tables", pages.my_puzzles, name="my-puzzles"),
    path("tables/<slug:table_id>", pages.table_page, name="table"),
]
