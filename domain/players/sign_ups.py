"""Who may make an account. An operator always may."""

from typing import Literal

from domain.errors import SignUpsClosed

SignUps = Literal["open", "no_guests", "closed"]


def allow_registration(mode: SignUps) -> None:
    if mode == "closed":
        raise SignUpsClosed


def allow_guest(mode: SignUps) -> None:
    allow_registration(mode)
    if mode == "no_guests":
        raise SignUpsClosed("This site takes no guests. Create an account with a password.")


def allow_by_key(mode: SignUps, *, admins_club: bool) -> None:
    if mode != "open" and not admins_club:
        raise SignUpsClosed
