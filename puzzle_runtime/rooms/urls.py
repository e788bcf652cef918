from django.urls import path

from puzzle_runtime.rooms import pages
from puzzle_runtime.rooms.api import races, rooms

urlpatterns = [
    path("api/tables/<slug:table_id>/invite", rooms.TableInviteView.as_view()),
    path("api/tables/<slug:room_id>/players/<slug:user_id>", rooms.TablePlayerView.as_view()),
    path("api/rooms/join", rooms.JoinView.as_view()),
    path("api/rooms/<slug:room_id>", rooms.RoomView.as_view()),
    path("api/rooms/<slug:room_id>/players/<slug:user_id>", rooms.RoomPlayerView.as_view()),
    path("api/races", races.RacesView.as_view()),
    path("api/races/<slug:race_id>", races.RaceView.as_view()),
    path("api/races/<slug:race_id>/start", races.RaceStartView.as_view()),
    path("api/races/<slug:race_id>/end", races.RaceEndView.as_view()),
    path("api/races/<slug:race_id>/rounds", races.RaceRoundsView.as_view()),
    path("api/races/<slug:race_id>/results.csv", races.RaceResultsView.as_view()),
    path("join", pages.ask_for_code, name="ask-for-code"),
    path("join/<str:code>", pages.join, name="join"),
    path("rooms/<slug:room_id>/qr.svg", pages.qr),
    path("works/<slug:work_id>/race", pages.new_race, name="new-race"),
    path("races/<slug:race_id>", pages.race_page, name="race-room"),
]
