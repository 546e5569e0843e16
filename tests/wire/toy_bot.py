"""The least bot that uses each kind of thing the loopback serves. It prints the events it gets."""

import asyncio
import io
import os
import re

import discord
from discord import app_commands, ui
from discord.ext import commands

PNG = b"\x89PNG\r\n\x1a\n"


def table(count):
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.TextDisplay(f"Count {count}"))
    view.add_item(
        ui.MediaGallery(discord.MediaGalleryItem("attachment://t.png", description="Alt"))
    )
    view.add_item(ui.ActionRow(Add(count), ui.Button(label="Bet", custom_id="bet")))
    suits = [discord.SelectOption(label=suit, value=suit[0]) for suit in ("Clubs", "Hearts")]
    view.add_item(ui.ActionRow(ui.Select(custom_id="suit", options=suits)))
    view.stop()
    return view, discord.File(io.BytesIO(PNG + bytes([count])), "t.png")


class Add(ui.DynamicItem[ui.Button], template=r"add:(\d+)"):
    def __init__(self, count):
        super().__init__(ui.Button(label=f"Add to {count}", custom_id=f"add:{count}"))
        self.count = count

    @classmethod
    async def from_custom_id(cls, interaction, item, match: re.Match):
        return cls(int(match[1]))

    async def callback(self, interaction):
        view, file = table(self.count + 1)
        await interaction.response.edit_message(view=view, attachments=[file])


class Bet(ui.Modal, title="Bet"):
    amount = ui.Label(text="Amount", component=ui.TextInput())

    async def on_submit(self, interaction):
        await interaction.response.defer()
        await interaction.followup.send(f"Bet {self.amount.component.value}", ephemeral=True)


class Toy(app_commands.Group):
    @app_commands.command()
    async def show(self, interaction, count: int = 0):
        view, file = table(count)
        await interaction.response.send_message(view=view, file=file)

    @show.autocomplete("count")
    async def counts(self, interaction, typed: str):
        return [app_commands.Choice(name=f"{typed}0", value=int(typed) * 10)]

    @app_commands.command()
    async def tell(self, interaction, member: discord.Member):
        await interaction.response.defer(ephemeral=True)
        await member.send(f"Hello {member.display_name}")
        await interaction.edit_original_response(content="Told")

    @app_commands.command()
    async def rights(self, interaction):
        cached = interaction.channel.permissions_for(interaction.guild.me).attach_files
        await interaction.response.send_message(
            f"{cached} {interaction.app_permissions.attach_files}"
        )

    @app_commands.command()
    async def flood(self, interaction):
        await interaction.response.defer()
        await asyncio.gather(*(interaction.channel.send(str(n)) for n in range(7)))
        await interaction.delete_original_response()


class ToyBot(commands.Bot):
    async def setup_hook(self):
        self.add_dynamic_items(Add)
        self.tree.add_command(Toy())
        await self.tree.sync()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """Skip the library's five-second wait."""

    async def on_socket_event_type(self, event):
        print(event)

    async def on_message(self, message):
        if not message.author.bot:
            print(f"{message.author.name} said {message.content!r}")

    async def on_interaction(self, interaction):
        if interaction.data.get("custom_id") == "bet":
            await interaction.response.send_modal(Bet())
        elif interaction.data.get("custom_id") == "suit":
            await interaction.response.send_message(interaction.data["values"][0], ephemeral=True)


def main():
    intents = discord.Intents(guilds=True, guild_messages=True)
    ToyBot(commands.when_mentioned, intents=intents).run(os.environ["DISCORD_TOKEN"])
