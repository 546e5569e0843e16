"""Discord on a bad day."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from tests.wire.limits import ApiError, too_many
from tests.wire.routes import ROUTES

ALWAYS = math.inf


@dataclass
class Fault:
    """What befalls the next `times` requests that match. `hits` counts them; `stop` ends it.

    `route` is a function's name in routes.py, such as "edit_message"; None matches any.
    """

    route: str | None = None
    channel: object = None
    when: Callable | None = None
    """Given the `Call`: `when=lambda call: call.uploads` picks out pictures."""
    times: float = 1
    status: int | None = None
    code: int = 0
    retry_after: float = 0.05
    scope: str = "user"
    delay: float = 0
    """Seconds before the request is carried out, so that later ones can overtake it."""
    lag: float = 0
    """Seconds between carrying it out and replying."""
    drop: bool = False
    """Carry it out, then break the connection in place of a reply."""
    carry_out: bool = False
    """Carry it out, and answer with `status` all the same."""
    hits: int = 0

    def __post_init__(self):
        names = [handler.__name__ for handler in ROUTES.values()]
        assert self.route in (None, *names), f"{self.route!r} is not among {names}"

    def stop(self):
        self.times = 0

    def matches(self, request, call):
        return (
            self.hits < self.times
            and self.route in (None, request.route)
            and (self.channel is None or self.channel.id == request.channel_id)
            and (self.when is None or self.when(call))
        )

    def error(self):
        if self.status == 429:
            return too_many(self.retry_after, self.scope)
        return ApiError(self.status, self.code, "Staged fault")
