"""A room's code: 8 characters of Crockford's base 32."""

import secrets
import unicodedata

CODE_LENGTH = 8
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str:
    """Case, spaces, dashes and full-width letters do not matter."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    return "".join(character for character in plain if character.isalnum())


def show_code(code: str) -> str:
    return f"{code[:4]}-{code[4:]}"
