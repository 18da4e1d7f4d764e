"""Ids and invite codes."""

import re
import secrets
import unicodedata
from datetime import datetime

ID_PATTERN = r"[0-9a-f]{32}"

# Without 0, 1, I, L, O and U, which are misread or misheard.
_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
_CODE_LENGTH = 8
_ID = re.compile(ID_PATTERN)
_CODE = re.compile(f"[{_CODE_ALPHABET}]{{{_CODE_LENGTH}}}")


def new_id(now: datetime) -> str:
    """Ids sort by age, which orders lists and keeps new rows together on disk."""
    return first_id_at(now) + secrets.token_hex(9)


def first_id_at(time: datetime) -> str:
    """Sorts after every id made before `time`, and before all others."""
    return f"{round(time.timestamp() * 1_000_000):014x}"


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_invite_code() -> str:
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(_CODE_LENGTH))


def read_invite_code(typed: str) -> str | None:
    # A pasted code brings punctuation and invisible marks, and some keyboards type wide letters.
    code = unicodedata.normalize("NFKC", re.sub(r"[\W_]", "", typed)).upper()
    return code if _CODE.fullmatch(code) else None
