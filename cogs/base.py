"""What every cog starts from: finding the table that is meant, and acting on it."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from discord.ext import commands

from bot.engine.errors import Refusal
from bot.table.step import Step
from bot.table.table import CLOSED, Table
from cogs.kit.reply import Reply
from cogs.live.audience import Stages

P = ParamSpec("P")


class Cog(commands.Cog):
    def __init__(self, stages: Stages) -> None:
        self.stages = stages
        self.venue = stages.venue
        self.store = stages.crew.store
        self.habits = stages.crew.habits

    def table(self, table_id: str) -> Table:
        """The table that a button belongs to."""
        if table := self.venue.get(table_id):
            return table
        raise Refusal(CLOSED)

    def table_here(self, reply: Reply) -> Table:
        """The table that a command means: this channel's or, in a DM, the user's only one."""
        if not reply.in_dm:
            if table := self.venue.at(reply.interaction.channel_id or 0):
                return table
            raise Refusal("There is no table in this channel. Open one with `/play`.")
        theirs = [table for table in self.venue.tables if table.snapshot.state.find(reply.user)]
        if len(theirs) == 1:
            return theirs[0]
        if theirs:
            channels = ", ".join(f"<#{table.snapshot.state.channel}>" for table in theirs)
            raise Refusal(f"You're at several tables. Use this command in one of: {channels}.")
        raise Refusal("You aren't at a table. Open one with `/play` in a server's channel.")

    async def act(
        self,
        reply: Reply,
        table: Table,
        done: str,
        action: Callable[Concatenate[Step, P], str | None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Take a step, and pass on whatever it has to say.

        The answer to a click is its message, updated. `done` answers a command or an old button.
        """
        stage = self.stages.of(table)
        slot = stage.clicked(reply)
        remark = await table.do(action, *args, **kwargs)
        if slot:
            await slot.answer(reply)
            if remark:
                await reply.say(remark)
        elif reply.on_private_message:  # a question such as "Leave now?"
            await reply.update(remark or done)
        else:
            await reply.say(remark or done)
        self.keep_token(reply, table)

    def keep_token(self, reply: Reply, table: Table) -> None:
        state = table.snapshot.state
        if state.find(reply.user) and reply.interaction.channel_id == state.channel:
            stage = self.stages.of(table)
            stage.player(reply.user).strip.keep_token(reply)
            stage.show()
