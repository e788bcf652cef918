"""What an authenticator app does."""

import base64
import re
import time

from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP

SET_UP = "/accounts/2fa/totp/activate/"


def code_for(secret):
    app = TOTP(base64.b32decode(secret), 6, SHA1(), 30, enforce_key_length=False)
    return app.generate(time.time()).decode()


def secret_on(page):
    return re.search(r'id="authenticator_secret"[^>]* value="(\w+)"', page)[1]
