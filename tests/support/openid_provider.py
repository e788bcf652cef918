"""An OpenID provider with one person, Ada: allauth's own, as a process of its own.

Its arguments are a folder and the addresses that may be redirected to. It prints its address.
"""

import sys
from wsgiref.simple_server import make_server

import django
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from django.conf import settings
from django.core.servers.basehttp import ThreadedWSGIServer


def configure(folder):
    key = rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    settings.configure(
        SECRET_KEY="only for tests",
        ALLOWED_HOSTS=["localhost"],
        ROOT_URLCONF=__name__,
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": f"{folder}/db"}},
        INSTALLED_APPS=[
            *(f"django.contrib.{app}" for app in ("auth", "contenttypes", "sessions")),
            *("allauth", "allauth.account", "allauth.idp.oidc"),
        ],
        MIDDLEWARE=[
            "django.contrib.sessions.middleware.SessionMiddleware",
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "allauth.account.middleware.AccountMiddleware",
        ],
        LOGIN_URL="/sign-in",
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
        IDP_OIDC_PRIVATE_KEY=key.decode(),
        IDP_OIDC_RATE_LIMITS=False,
    )
    django.setup()


def routes(redirect_uris):
    from allauth.account.models import EmailAddress
    from allauth.idp.oidc.models import Client
    from django.contrib.auth import login
    from django.contrib.auth.models import User
    from django.core.management import call_command
    from django.shortcuts import redirect
    from django.urls import include, path

    call_command("migrate", verbosity=0)
    ada = User.objects.create(username="ada", first_name="Ada", last_name="Byron")
    EmailAddress.objects.create(user=ada, email="ada@example.org", primary=True, verified=True)
    client = Client(id="site", name="Site", skip_consent=True)
    client.set_secret("secret")
    client.set_scopes(["openid", "profile", "email"])
    client.set_grant_types(["authorization_code"])
    client.set_response_types(["code"])
    client.set_redirect_uris(redirect_uris)
    client.save()

    def sign_in(request):
        login(request, ada)
        return redirect(request.GET["next"])

    return [path("sign-in", sign_in), path("", include("allauth.idp.urls"))]


if __name__ == "__main__":
    from django.core.wsgi import get_wsgi_application

    configure(sys.argv[1])
    urlpatterns = routes(sys.argv[2:])
    server = make_server("127.0.0.1", 0, get_wsgi_application(), server_class=ThreadedWSGIServer)
    print(f"http://localhost:{server.server_port}", flush=True)
    server.serve_forever()
