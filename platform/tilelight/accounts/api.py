"""The routes for signing up, signing in and asking who is calling."""

from typing import Any, TypedDict

from allauth.account.adapter import get_adapter
from allauth.account.forms import SignupForm
from django.contrib.auth import login, update_session_auth_hash
from django.core.exceptions import ValidationError
from django.middleware.csrf import get_token
from django.utils.translation import gettext as _
from rest_framework.authentication import SessionAuthentication
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from tilelight import timesource
from tilelight.accounts import invitations, services, signing_in
from tilelight.accounts.adapter import guest_of
from tilelight.accounts.models import ApiToken, User
from tilelight.accounts.people import PersonJson, person
from tilelight.accounts.sessions import MAX_SIGN_IN_NAME
from tilelight.accounts.tokens import issue_token
from tilelight.api import fields
from tilelight.api.schema import documented
from tilelight.api.views import PublicApiView, invalid_fields, parse
from tilelight.errors import RateLimited, Unauthenticated, WrongState
from tilelight.web import ratelimit

LOCKOUT_S = 300


class Credentials(Serializer[Any]):
    username = fields.Text(max_length=MAX_SIGN_IN_NAME)
    password = fields.Text(max_length=1024, trim_whitespace=False)


class Registration(Credentials):
    email = fields.Text(max_length=254, required=False, allow_blank=True, allow_null=True)
    invitation = fields.Text(max_length=200, required=False, allow_blank=True)


class SignIn(Credentials):
    code = fields.Text(max_length=32, required=False, allow_blank=True)


class TokenJson(TypedDict):
    token: str
    user: PersonJson


class MeJson(TypedDict):
    user: PersonJson | None


def _new_token(player: User) -> TokenJson:
    return {"token": issue_token(player=player, now_ms=timesource.now_ms()), "user": person(player)}


class RegisterView(PublicApiView):
    @documented(
        "Create an account, or upgrade the calling guest",
        body=Registration,
        reply=TokenJson,
        status=201,
    )
    def post(self, request: Request) -> Response:
        ratelimit.spend(request, "sign_ups")
        body = parse(Registration, request.data)
        invitations.present_invitation(request._request, body.get("invitation", ""))
        signing_in.require_open_sign_up(request._request)
        form = SignupForm({**body, "password1": body["password"]})
        if not form.is_valid():
            raise invalid_fields({name.rstrip("1"): [*e] for name, e in form.errors.items()})
        if form.account_already_exists:
            raise invalid_fields({"email": _("That mail address belongs to another account.")})
        guest_by_session = guest_of(request) and request.auth is None
        player = signing_in.sign_up_for_token(request._request, form)
        if guest_by_session:
            update_session_auth_hash(request, player)
        return Response(_new_token(player), status=201)


class TokenView(PublicApiView):
    @documented("Sign in; a calling guest's progress comes along", body=SignIn, reply=TokenJson)
    def post(self, request: Request) -> Response:
        ratelimit.spend(request, "sign_ins")
        credentials = parse(SignIn, request.data)
        code = credentials.pop("code", "")
        try:
            player = get_adapter().authenticate(request._request, **credentials)
        except ValidationError:
            raise RateLimited(retry_after_s=LOCKOUT_S) from None
        if player is None or not player.is_active:
            raise Unauthenticated("wrong_credentials", _("The username or password is wrong."))
        signing_in.sign_in_for_token(request._request, player, code)
        return Response(_new_token(player))

    @documented("Revoke the token that this call is made with")
    def delete(self, request: Request) -> Response:
        if self.viewer is None:
            raise Unauthenticated
        if not isinstance(request.auth, ApiToken):
            raise WrongState("no_token", _("This call was not made with a token."))
        request.auth.delete()
        return Response(status=204)


class GuestView(PublicApiView):
    @documented("Create a guest", reply=TokenJson, status=201)
    def post(self, request: Request) -> Response:
        ratelimit.spend(request, "guests")
        return Response(_new_token(services.create_guest()), status=201)


class GuestSessionView(PublicApiView):
    @documented("For pages: become a guest unless signed in already", reply=MeJson)
    def post(self, request: Request) -> Response:
        player = self.viewer
        if player is None:
            # DRF checks only signed-in callers, and another site must not replace a session.
            SessionAuthentication().enforce_csrf(request)
            ratelimit.spend(request, "guests")
            player = services.create_guest()
            login(request._request, player)
        return Response({"user": person(player)})


class MeView(PublicApiView):
    @documented("Who is calling; also sets the CSRF cookie", reply=MeJson)
    def get(self, request: Request) -> Response:
        get_token(request._request)
        return Response({"user": person(self.viewer) if self.viewer else None})
