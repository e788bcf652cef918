"""Every setting, driven by the environment. docs/settings.md describes the variables."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
import platformdirs

from tilelight.ops.environment import (
    address,
    choice,
    choices,
    header_text,
    number,
    origins,
    require_extra,
    required,
    site_url,
    switch,
    text,
    whole_number,
)
from tilelight.ops.logs import logging_config
from tilelight.ops.secret_key import stored_secret_key
from tilelight.ops.storage.options import s3_storage
from tilelight.site import lazy_site_name
from tilelight.web.assets_version import assets_version

# Lets annotations such as ModelAdmin[Work] be evaluated.
django_stubs_ext.monkeypatch()

# A wheel carries templates, static files and catalogues inside the package.
_PACKAGE = Path(__file__).resolve().parent
_INSTALLED = (_PACKAGE / "templates").is_dir()
RESOURCES_DIR = _PACKAGE if _INSTALLED else _PACKAGE.parents[1]

DATA_DIR = Path(text("TILELIGHT_DATA_DIR", platformdirs.user_data_dir("tilelight")))
DATA_DIR = DATA_DIR.expanduser().resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

DEBUG = switch("TILELIGHT_DEBUG", default=False)
SECRET_KEY_IS_STORED = not text("TILELIGHT_SECRET_KEY")
SECRET_KEY = text("TILELIGHT_SECRET_KEY") or stored_secret_key(DATA_DIR)

# The game

STARTER_POINTS = whole_number("TILELIGHT_STARTER_POINTS", default=10)
TIME_LIMIT_SCALE = number("TILELIGHT_TIME_LIMIT_SCALE", default=1, least=0.001, most=1000)
MIN_MOVE_MS = whole_number("TILELIGHT_MIN_MOVE_MS", default=120)
MAX_LEVELS = whole_number("TILELIGHT_MAX_LEVELS", default=50, least=1)
MAX_DRAFT_PICTURES = 200
STORAGE_QUOTA_BYTES = whole_number("TILELIGHT_STORAGE_QUOTA_MB", default=2048) * 2**20
MAX_PICTURE_BYTES = 40 * 2**20
MAX_PICTURE_PIXELS = 110_000_000
REVIEW_BEFORE_PUBLISH = switch("TILELIGHT_REVIEW_BEFORE_PUBLISH", default=False)

MODES = [
    "modes.number_stroke",
    "modes.balloon_chain",
    "modes.hex_walls",
    "modes.star_echo",
    "modes.rabbit_trail",
]

# The operator's site

SITE_NAME = text("TILELIGHT_SITE_NAME", "Tilelight")
SIGN_UP = choice("TILELIGHT_SIGN_UP", "open", "invite", "closed", default="open")
COMMENTS = choice("TILELIGHT_COMMENTS", "on", "review", "off", default="on")
EMBED_ORIGINS = origins("TILELIGHT_EMBED_ORIGINS")
CREATORS = choice("TILELIGHT_CREATORS", "everyone", "accounts", "group", default="everyone")
VISITORS = choice("TILELIGHT_VISITORS", "everyone", "members", default="everyone")
STAFF_TWO_STEP = switch("TILELIGHT_STAFF_TWO_STEP", default=False)
METRICS_TOKEN = text("TILELIGHT_METRICS_TOKEN")

# The studio's assistant

ASSISTANT_URL = address("TILELIGHT_ASSISTANT_URL", "https", "http")
ASSISTANT_MODEL = ""
if ASSISTANT_URL:
    ASSISTANT_MODEL = required("TILELIGHT_ASSISTANT_MODEL", by="TILELIGHT_ASSISTANT_URL")
    require_extra("assistant", module="openai", by="TILELIGHT_ASSISTANT_URL")
ASSISTANT_KEY = header_text("TILELIGHT_ASSISTANT_KEY")
ASSISTANT_VISION = switch("TILELIGHT_ASSISTANT_VISION", default=False)
ASSISTANT_IMAGE_MODEL = text("TILELIGHT_ASSISTANT_IMAGE_MODEL")
ASSISTANT_IMAGE_PRICE = whole_number("TILELIGHT_ASSISTANT_IMAGE_PRICE", default=5, least=1)
ASSISTANT_DAILY_TURNS = whole_number("TILELIGHT_ASSISTANT_DAILY_TURNS", default=50)
ASSISTANT_TURN_SECONDS = whole_number("TILELIGHT_ASSISTANT_TURN_SECONDS", default=300, least=1)
ASSISTANT_AT_ONCE = whole_number("TILELIGHT_ASSISTANT_AT_ONCE", default=1, least=1, most=100)

# Open collections

COLLECTIONS = choices("TILELIGHT_COLLECTIONS", "artic", "commons")
COLLECTIONS_CONTACT = header_text("TILELIGHT_COLLECTIONS_CONTACT")
# None is the service itself.
COLLECTION_ADDRESSES = {
    "artic": address("TILELIGHT_ARTIC_URL", "https", "http").rstrip("/") or None,
    "commons": address("TILELIGHT_COMMONS_URL", "https", "http") or None,
}

# Apps and requests

INSTALLED_APPS = [
    "tilelight.ops",
    "tilelight.web",
    "tilelight.site",
    "tilelight.accounts",
    "tilelight.wallet",
    "tilelight.shell",
    "works",
    "works.studio",
    "works.assistant",
    "works.search",
    "works.similar",
    "works.moderation",
    "demo_works",
    "puzzle_runtime.tiles",
    "puzzle_runtime.classic",
    "puzzle_runtime.rooms",
    # After the puzzles: a merge must lock a guest's games before it reads their scores.
    "puzzle_runtime.leaderboards",
    "challenges",
    "community",
    "plaza",
    *MODES,
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "tilelight.ops.request_counts.count_requests",
    "django.middleware.security.SecurityMiddleware",
    "tilelight.web.middleware.content_security_policy",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "tilelight.site.language.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "tilelight.accounts.callers.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "tilelight.web.middleware.RefusalMiddleware",
    "tilelight.site.middleware.AccessMiddleware",
]
CSRF_FAILURE_VIEW = "tilelight.web.error_pages.csrf_failure"
ROOT_URLCONF = "tilelight.urls"
HTTP_THREADS = whole_number("TILELIGHT_HTTP_THREADS", default=8, least=1)
DATA_UPLOAD_MAX_MEMORY_SIZE = 2**20
MAX_UPLOAD_BODY_BYTES = MAX_PICTURE_BYTES + 2**20
RATE_LIMITS = switch("TILELIGHT_RATE_LIMITS", default=True)

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [RESOURCES_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "tilelight.accounts.context.ways_in",
                "tilelight.site.context.access",
            ]
        },
    }
]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "tilelight.accounts.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["tilelight.api.formats.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "tilelight.api.formats.AlwaysJson",
    "DEFAULT_SCHEMA_CLASS": "tilelight.api.schema.Schema",
    "EXCEPTION_HANDLER": "tilelight.api.refusals.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": lazy_site_name,
    "DESCRIPTION": "JSON in camelCase, opaque ids, times in epoch milliseconds.",
    "VERSION": "1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SCHEMA_PATH_PREFIX": "/api(/runtime/puzzle)?",
    "CAMELIZE_NAMES": True,
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": [],
}

# Data, pushes and jobs

DATABASE_URL = address("DATABASE_URL", "postgres", "postgresql", "sqlite")
REDIS_URL = address("REDIS_URL", "redis", "rediss")

_database: dict[str, Any] = (
    environ.Env.db_url_config(DATABASE_URL)
    if DATABASE_URL
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "tilelight.sqlite3"}
)
if _database["ENGINE"].endswith("sqlite3"):
    _database["CONN_MAX_AGE"] = None
    _database["OPTIONS"] = {
        # A deferred transaction that later writes fails at once if another writer is active.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL",
    }
else:
    # Short waits, or the pool would back off for minutes after an outage.
    _pool = {"min_size": 1, "max_size": HTTP_THREADS + 8, "timeout": 8, "reconnect_timeout": 3}
    _database["ENGINE"] = "tilelight.db.postgres"
    _database["CONN_MAX_AGE"] = 0
    _database["OPTIONS"] = {"connect_timeout": 10, **_database.get("OPTIONS", {}), "pool": _pool}
    _database["TRANSACTION_POOLER"] = switch("TILELIGHT_PGBOUNCER", default=False)
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CACHES: dict[str, Any]
CHANNEL_LAYERS: dict[str, Any]
if REDIS_URL:
    CACHES = {
        "default": {"BACKEND": "tilelight.web.cache.OptionalRedisCache", "LOCATION": REDIS_URL}
    }
    # The default Redis layer drops idle sockets after 5 s and fails past 100 connections.
    _redis = {"socket_timeout": 15, "socket_connect_timeout": 2, "max_connections": 1000}
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [{"address": REDIS_URL, **_redis}]},
        }
    }
else:
    CACHES = {
        "default": {
            "BACKEND": "tilelight.web.cache.LocalCache",
            "OPTIONS": {"MAX_ENTRIES": 10_000},
        }
    }
    CHANNEL_LAYERS = {"default": {"BACKEND": "tilelight.web.server.layers.LocalChannelLayer"}}

CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
# A request that queues a job does not wait for Redis to come back: a sweep finds the job.
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "max_retries": 0,
    "socket_timeout": 5,
    "socket_connect_timeout": 2,
}
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1

# Files

STATICFILES_DIRS = [RESOURCES_DIR / "static"]
# Modules import each other by relative path, so the version goes in the folder, not the name.
ASSETS_VERSION = assets_version(INSTALLED_APPS, [*STATICFILES_DIRS, RESOURCES_DIR / "locale"])
STATIC_URL = f"/static/{ASSETS_VERSION}/"
STATIC_ROOT = DATA_DIR / "static" / ASSETS_VERSION
MEDIA_ROOT = DATA_DIR / "media"
S3_BUCKET = text("TILELIGHT_S3_BUCKET")
STORAGES: dict[str, Any] = {
    "default": s3_storage()
    if S3_BUCKET
    else {"BACKEND": "tilelight.ops.storage.folder.FolderStorage"},
    "staticfiles": {"BACKEND": "tilelight.web.assets.MinifyingStorage"},
}

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["tilelight.accounts.sessions.SignInBackend"]
SESSION_ENGINE = "tilelight.accounts.sessions"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
# A guest cannot sign in again, so sessions last a year.
SESSION_COOKIE_AGE = 365 * 24 * 3600
STALE_GUEST_DAYS = whole_number("TILELIGHT_STALE_GUEST_DAYS", default=90, most=10_000)
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

ACCOUNT_ADAPTER = "tilelight.accounts.adapter.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_USERNAME_VALIDATORS = "tilelight.accounts.names.username_validators"
ACCOUNT_USERNAME_BLACKLIST = ["tilelight"]  # The name that the demo works appear under.
ACCOUNT_SESSION_REMEMBER = True
# A guest is signed in, and must still reach the sign-up and sign-in forms.
ACCOUNT_AUTHENTICATED_LOGIN_REDIRECTS = False
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
# allauth's per-address defaults would lock out a classroom.
ACCOUNT_RATE_LIMITS = RATE_LIMITS and {
    "signup": "200/10m/ip",
    "login": "300/5m/ip",
    "login_failed": "200/5m/ip,10/5m/key",
}

MFA_ADAPTER = "tilelight.accounts.two_step.TwoStepAdapter"
# An address is optional, and on a site that sends no mail it is never confirmed.
MFA_ALLOW_UNVERIFIED_EMAIL = True
# Also accept the codes before and after the current one: clocks differ, and typing takes time.
MFA_TOTP_TOLERANCE = 1

OIDC_URL = address("TILELIGHT_OIDC_URL", "https", "http")
OIDC_NAME = text("TILELIGHT_OIDC_NAME", urlsplit(OIDC_URL).hostname or "")
OIDC_SIGN_UP = switch("TILELIGHT_OIDC_SIGN_UP", default=False)
SOCIALACCOUNT_ADAPTER = "tilelight.accounts.single_sign_on.SingleSignOnAdapter"
SOCIALACCOUNT_QUERY_EMAIL = True
SOCIALACCOUNT_PROVIDERS: dict[str, Any] = {}
if OIDC_URL:
    _provider = {
        "provider_id": "sso",
        "name": OIDC_NAME,
        "client_id": required("TILELIGHT_OIDC_CLIENT_ID", by="TILELIGHT_OIDC_URL"),
        "secret": text("TILELIGHT_OIDC_CLIENT_SECRET"),
        "settings": {"server_url": OIDC_URL.rstrip("/"), "oauth_pkce_enabled": True},
    }
    SOCIALACCOUNT_PROVIDERS["openid_connect"] = {"APPS": [_provider]}

MAIL_CONFIGURED = bool(text("EMAIL_URL"))
ACCOUNT_REAUTHENTICATION_METHODS = ["password", "mfa", *(["code"] if MAIL_CONFIGURED else [])]
ACCOUNT_EMAIL_VERIFICATION = "optional" if MAIL_CONFIGURED else "none"
globals().update(environ.Env.email_url_config(text("EMAIL_URL", "dummymail://")))
EMAIL_TIMEOUT = 10

# The site's address

SITE_URL = site_url()
_site = urlsplit(SITE_URL)
_LOOPBACK = ["localhost", "127.0.0.1", "[::1]"]
if _site.hostname:
    ALLOWED_HOSTS = [_site.hostname, *_LOOPBACK]
    CSRF_TRUSTED_ORIGINS = [f"{_site.scheme}://{_site.netloc}"]
else:
    # A reset mail links to the Host header, so a site that sends mail must restrict it.
    ALLOWED_HOSTS = _LOOPBACK if MAIL_CONFIGURED else ["*"]
DEFAULT_FROM_EMAIL = text("TILELIGHT_MAIL_FROM", f"tilelight@{_site.hostname or 'localhost'}")
# HTTPS needs a proxy. Unless its headers are trusted, every request redirects to itself.
_proxies = "127.0.0.1,::1" if _site.scheme == "https" else ""
TRUSTED_PROXIES = text("TILELIGHT_TRUSTED_PROXIES", _proxies)
if _site.scheme == "https":
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# Language and logs

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LOCALE_PATHS = [RESOURCES_DIR / "locale"]
TIME_ZONE = "UTC"

LOG_REQUESTS = switch("TILELIGHT_LOG_REQUESTS", default=bool(SITE_URL))
LOGGING = logging_config(
    style=choice("TILELIGHT_LOG_FORMAT", "text", "json", default="json" if SITE_URL else "text"),
    level=choice("TILELIGHT_LOG_LEVEL", "debug", "info", "warning", "error", default="warning"),
    requests=LOG_REQUESTS,
)
