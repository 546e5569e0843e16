"""Answering one interaction: once, in time, and privately unless asked otherwise."""

import asyncio
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from bot.engine.errors import Refusal
from bot.table.state import Person
from cogs.kit import payload
from cogs.kit.screen import Form, Screen

PATIENCE = 1.8
"""Discord allows three seconds, of which the network takes its share."""

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
"""Every way in which a request to Discord fails; time-outs are an `OSError`."""


class Reply:
    """If the handler is slow, the interaction is deferred, and each method still works after."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self._lock = asyncio.Lock()
        self._thinking = False
        self._late: asyncio.Task[None] | None = None
        self._alarm = asyncio.get_running_loop().call_later(PATIENCE, self._running_late)

    @staticmethod
    def to(interaction: discord.Interaction) -> "Reply":
        if "reply" not in interaction.extras:
            interaction.extras["reply"] = Reply(interaction)
        reply: Reply = interaction.extras["reply"]
        return reply

    @property
    def user(self) -> int:
        return self.interaction.user.id

    @property
    def person(self) -> Person:
        user, may = self.interaction.user, self.interaction.permissions
        moderator = may.administrator or may.manage_guild or may.manage_messages
        return Person(user.id, user.display_name, user.name, moderator)

    @property
    def server(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("That belongs to a server. Use it in one of the server's channels.")
        return self.interaction.guild_id

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    @property
    def on_private_message(self) -> bool:
        """The click was on a message that only this user can see."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    @property
    def answered(self) -> bool:
        return self._lock.locked() or self.interaction.response.is_done()

    @property
    def choice(self) -> str:
        """What was picked from a menu."""
        data: Any = self.interaction.data
        return str(data["values"][0])

    @property
    def channels(self) -> list[int]:
        """What was picked from a `ChannelMenu`."""
        data: Any = self.interaction.data
        return [int(channel) for channel in data.get("values", ())]

    @property
    def typed(self) -> dict[str, str]:
        """A form's answers, by field id."""
        data: Any = self.interaction.data
        boxes = (row.get("component") or row["components"][0] for row in data["components"])
        return {box["custom_id"]: box.get("value") or "" for box in boxes}

    async def say(self, what: str | Screen, *, public: bool = False) -> int | None:
        """Answer with a new message, and return its id. A late answer is always private."""
        self._alarm.cancel()
        async with self._lock:
            interaction = self.interaction
            if self._thinking:
                self._thinking = False
                edit = {"content": what} if isinstance(what, str) else payload.to_edit(what)
                return (await interaction.edit_original_response(**edit)).id
            send: dict[str, Any] = (
                {"content": what} if isinstance(what, str) else payload.to_send(what)
            )
            if interaction.response.is_done():
                sent: discord.Message = await interaction.followup.send(
                    **send, ephemeral=True, wait=True
                )
                return sent.id
            return (
                await interaction.response.send_message(**send, ephemeral=not public)
            ).message_id

    async def update(self, what: str | Screen, *, pictures: bool = True) -> None:
        """Answer by editing the message that was clicked, which must have been a `Screen`."""
        self._alarm.cancel()
        screen = Screen([what]) if isinstance(what, str) else what
        async with self._lock:
            edit = payload.to_edit(screen, pictures=pictures)
            if self.interaction.response.is_done():
                await self.interaction.edit_original_response(**edit)
            else:
                await self.interaction.response.edit_message(**edit)

    async def ask(self, form: Form) -> None:
        self._alarm.cancel()
        if self.answered:  # a form can only be the first answer
            raise Refusal("The bot was too slow to open the form. Tap the button again.")
        async with self._lock:
            await self.interaction.response.send_modal(payload.to_modal(form))

    async def defer(self) -> None:
        """Acknowledge without a word, if nothing has answered yet."""
        self._alarm.cancel()
        async with self._lock:
            if not self.interaction.response.is_done():
                thinking = self.interaction.message is None
                with suppress(*UNDELIVERED):
                    await self.interaction.response.defer(ephemeral=thinking, thinking=thinking)
                    self._thinking = thinking

    def _running_late(self) -> None:
        self._late = asyncio.create_task(self.defer())
