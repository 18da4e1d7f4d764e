"""What may be a name, or a note, that others see."""

import re
import unicodedata

DELETED_NAME = "Deleted player"
MAX_LENGTH = 60

# Controls, line breaks, and the marks that would reverse the text around a name.
_UNFIT = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_UNFIT_FOR_A_NOTE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
# Fillers and the empty Braille cell, which count as letters and symbols but draw nothing, and the
# unassigned ranges that Unicode keeps for more characters that draw nothing.
_BLANK = re.compile(
    r"[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\U0001d159\U000e0000-\U000e0fff]"
)
# The planes where new emoji and letters are added. Python's tables lag behind people's keyboards.
_GROWING = re.compile(r"[\u00a0-\ufdcf\ufdf0-\ufffd\U00010000-\U0001fffd\U00020000-\U0003fffd]")


def check_name(name: str) -> str:
    """Raises ValueError. For names as they come in; those that are stored stay as they are."""
    if _UNFIT.search(name):
        raise ValueError("must be one line, with no control characters")
    if not _visible(name):
        raise ValueError("must have a visible character")
    return name


def check_display_name(name: str) -> str:
    if _skeleton(check_name(name)) == _skeleton(DELETED_NAME):
        raise ValueError("is how deleted accounts are shown; choose another")
    return name


def fit_display_name(name: str) -> str | None:
    """For a name that another app chose, which its user cannot be asked to mend."""
    try:
        return check_display_name(_UNFIT.sub(" ", name).strip()[:MAX_LENGTH].rstrip())
    except ValueError:
        return None


def check_note(text: str) -> str:
    if _UNFIT_FOR_A_NOTE.search(text):
        raise ValueError("must have no control characters other than tabs and line breaks")
    return text


def _skeleton(name: str) -> str:
    return _visible(unicodedata.normalize("NFKC", name)).casefold()


def _visible(name: str) -> str:
    return "".join(filter(_draws_something, name))


def _draws_something(character: str) -> bool:
    if _BLANK.match(character):
        return False
    category = unicodedata.category(character)
    if category == "Cn":
        return _GROWING.match(character) is not None
    # A mark, such as a variation selector, only changes the character before it.
    return category[0] not in "CZ" and category not in ("Mn", "Me")


def read_username(typed: str) -> str:
    """Pages print a username after an @, and people type it back so."""
    return typed.strip().removeprefix("@")
