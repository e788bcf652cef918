from typing import Any

from django.contrib.auth import get_user_model
from django.db import transaction
from django.urls import path
from rest_framework.decorators import api_view, permission_classes
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response


@api_view(["GET"])
def bare(request: Request) -> Response:
    return Response({"ok": True})


@api_view(["POST"])
@permission_classes([IsAuthenticated])
def locked_write(request: Request) -> Response:
    """Lock the caller's own row and change one column."""
    body: Any = request.data
    with transaction.atomic():
        user = get_user_model().objects.select_for_update().get(username=request.user.username)
        user.email = body["email"]
        user.save(update_fields=["email"])
    return Response({"email": user.email})


urlpatterns = [path("bare", bare), path("write", locked_write)]
