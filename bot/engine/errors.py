"""The one kind of error that is meant for a player's eyes."""


class Refusal(Exception):
    """A request that changed nothing. The message says why, and what to do instead."""
