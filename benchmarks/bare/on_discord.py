"""A bare discord.py bot. It hears no messages, and builds a view for each one that it writes."""

import asyncio
import os
from collections import defaultdict
from functools import partial

import discord
from discord import app_commands, ui
from discord.http import Route

from benchmarks.bare.shape import Shape, Size, spread


def view_of(size: Size) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.TextDisplay(size.text()))
    for row in size.layout(widest=5):
        view.add_item(ui.ActionRow(*(ui.Button(label=name, custom_id=data) for name, data in row)))
    view.stop()  # or the library would keep it for each message
    return view


class Bare(discord.AutoShardedClient):
    async def setup_hook(self) -> None:
        shape = Shape.from_command_line()
        self.board_view = partial(view_of, shape.board)
        self.panel_view = partial(view_of, shape.panel)
        self.board_edits, self.other_panels = spread(shape.boards), spread(shape.panels - 1)
        self.boards: dict[int, discord.Message] = {}
        self.latest: defaultdict[int, dict[int, discord.Interaction]] = defaultdict(dict)
        tree = app_commands.CommandTree(self)

        @tree.command(description="Show the board")
        async def table(interaction: discord.Interaction) -> None:
            self.boards[interaction.channel_id] = await interaction.channel.send(
                view=self.board_view()
            )
            await interaction.response.send_message("Done", ephemeral=True)

        await tree.sync()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        channel, user = interaction.channel_id, interaction.user.id
        if interaction.message is None:
            return
        if interaction.message.flags.ephemeral:
            await self.move(interaction)
        else:
            await interaction.response.send_message(view=self.panel_view(), ephemeral=True)
            self.latest[channel][user] = interaction

    async def move(self, interaction: discord.Interaction) -> None:
        board, latest = self.boards[interaction.channel_id], self.latest[interaction.channel_id]
        await interaction.response.edit_message(view=self.panel_view())
        latest[interaction.user.id] = interaction
        others = [each for each in latest.values() if each is not interaction]
        await asyncio.gather(
            *(board.edit(view=self.board_view()) for _ in range(next(self.board_edits))),
            *(
                other.edit_original_response(view=self.panel_view())
                for other in others[: next(self.other_panels)]
            ),
        )


if __name__ == "__main__":
    Route.BASE = f"{os.environ['DISCORD_API_URL']}/api/v10"
    bot = Bare(intents=discord.Intents(guilds=True), max_messages=None, guild_ready_timeout=0)
    bot.run(os.environ["DISCORD_TOKEN"], log_level=30)
