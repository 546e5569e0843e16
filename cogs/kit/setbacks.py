"""What a failed request to Discord means for the message that it carried."""

from enum import Enum, auto

import discord

UNKNOWN_CHANNEL = 10003
TOO_LATE = 10062
ALREADY_ANSWERED = 40060
NO_ACCESS = 50001


class Setback(Enum):
    PASSING = auto()
    """Worth trying again. The request may even have been carried out."""
    GONE = auto()
    """The message was deleted."""
    UNEDITABLE = auto()
    """A new message would get through."""
    BARRED = auto()
    """Nothing will get through, and Discord bans an address that keeps asking."""
    REJECTED = auto()
    """Something in this message is not allowed."""


_MAY_NOT = 50013  # which is also the answer when only Attach Files is missing
_BY_CODE = {
    UNKNOWN_CHANNEL: Setback.BARRED,
    10004: Setback.BARRED,  # unknown server
    10008: Setback.GONE,
    10013: Setback.BARRED,  # unknown user
    10015: Setback.BARRED,  # an interaction that was never answered
    30046: Setback.UNEDITABLE,  # too many edits to a message over an hour old
    40003: Setback.PASSING,  # opening DMs too fast
    40004: Setback.PASSING,  # sending is disabled for the moment
    40333: Setback.PASSING,  # stopped by Cloudflare
    NO_ACCESS: Setback.BARRED,
    50007: Setback.BARRED,  # DMs closed
    _MAY_NOT: Setback.BARRED,
    50027: Setback.BARRED,  # an interaction's token has expired
    50033: Setback.BARRED,  # no DM can be opened with that account
    50083: Setback.UNEDITABLE,  # an archived thread, which sending reopens
    50278: Setback.BARRED,  # no server in common
    160005: Setback.BARRED,  # a locked thread
}


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def setback(error: BaseException) -> Setback:
    if not isinstance(error, discord.HTTPException):
        return Setback.PASSING
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status >= 500 or error.status == 429:
        return Setback.PASSING
    if error.status == 403:  # with no code it is from a proxy, not a verdict on this channel
        return Setback.BARRED if error.code else Setback.PASSING
    return Setback.REJECTED


def may_be_the_picture(error: BaseException) -> bool:
    """Whether the same message could get through as text."""
    code = code_of(error)
    return code == _MAY_NOT or (code not in _BY_CODE and setback(error) is not Setback.BARRED)
