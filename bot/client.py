"""The Discord client: it opens the database, loads the cogs and brings the tables back."""

import logging
import sys
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.engine.errors import Refusal
from bot.store import Store
from bot.table.clock import Clock
from bot.table.faults import log_bug
from bot.table.table import Luck
from cogs.kit.limits import Limits, Throttle
from cogs.kit.reply import UNDELIVERED, Reply
from cogs.kit.router import Router, report, trouble
from cogs.live.audience import Stages
from cogs.live.budget import Budget
from cogs.live.crew import Crew
from cogs.roster import COGS

log = logging.getLogger(__name__)

_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class HomeGame(commands.Bot):
    def __init__(
        self,
        database: Path,
        clock: Clock | None = None,
        limits: Limits | None = None,
        luck: Luck | None = None,
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        self._database, self._luck = database, luck or Luck()
        self._clock, self._limits = clock or Clock(), limits or Limits()
        self.commands_allowed = Throttle(self._limits.commands, self._clock.now)
        self._clicks_allowed = Throttle(self._limits.clicks, self._clock.now)
        self._router = Router()
        self._store: Store | None = None
        self._online = False
        self.stages: Stages | None = None

    async def open_database(self) -> Store:
        """Best called before logging in: Discord rations logins, and this may refuse to start."""
        self._store = self._store or await Store.open(self._database, self._clock.now)
        return self._store

    async def setup_hook(self) -> None:
        crew = Crew(self, await self.open_database(), self._clock, Budget(self._limits.requests))
        self.stages = Stages(crew, self._luck)
        for cog in (kind(self.stages) for kind in COGS):
            await self.add_cog(cog)
            self._router.add(cog)
        try:
            await self.tree.sync()
        except UNDELIVERED as error:
            log.warning("Discord kept the last start's commands (%s)", trouble(error))
        await self.stages.restore()

    async def close(self) -> None:
        await self.stop_tables(grace=1.5)
        await super().close()

    async def stop_tables(self, grace: float = 0) -> None:
        """Finish the moves in hand and release the database. Every table resumes next time."""
        if stages := self.stages:
            self.stages = None
            await stages.venue.stop()
            await stages.crew.stop(grace)
        if store := self._store:
            self._store = None
            await store.close()

    async def on_connect(self) -> None:
        self._online = True
        log.info("Connected to Discord as %s; servers: %d", self.user, len(self.guilds))

    async def on_resumed(self) -> None:
        self._online = True
        log.info("Connected to Discord again")

    async def on_disconnect(self) -> None:
        if self._online and self.stages:
            log.info("Disconnected from Discord; nobody loses a turn meanwhile")
        self._online = False

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _CLICKS:
            reply = Reply.to(interaction)
            try:
                self._clicks_allowed.check(reply.user)
                await self._router.route(reply)
            except Exception as error:
                await report(reply, error)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_error(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if bug := sys.exception():
            log_bug(log, f"handling {event}", bug)


class _Tree(app_commands.CommandTree[HomeGame]):
    async def interaction_check(self, interaction: discord.Interaction[HomeGame], /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        reply = Reply.to(interaction)
        try:
            self.client.commands_allowed.check(reply.user)
        except Refusal as refusal:
            await report(reply, refusal)
            return False
        return True

    async def on_error(
        self, interaction: discord.Interaction[HomeGame], error: app_commands.AppCommandError, /
    ) -> None:
        await report(Reply.to(interaction), error)
