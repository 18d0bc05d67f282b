"""A bare bot on python-telegram-bot's default transport, without even its Application."""

import asyncio
import os
from collections import defaultdict
from itertools import count

from telegram import Bot, CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Update

from benchmarks.bare.shape import Shape, Size, spread


def keyboard(size: Size) -> InlineKeyboardMarkup:
    rows = size.layout(widest=8)
    return InlineKeyboardMarkup(
        [[InlineKeyboardButton(label, callback_data=data) for label, data in row] for row in rows]
    )


class Bare:
    def __init__(self, bot: Bot, shape: Shape) -> None:
        self.bot, self.slots = bot, asyncio.Semaphore(shape.at_once)
        self.board_text, self.board_keys = shape.board.text(), keyboard(shape.board)
        self.panel_text, self.panel_keys = shape.panel.text(), keyboard(shape.panel)
        self.board_edits, self.other_panels = spread(shape.boards), spread(shape.panels - 1)
        self.boards: dict[int, int] = {}
        self.panels: defaultdict[int, dict[int, int]] = defaultdict(dict)
        self.edits = count()  # Telegram refuses an edit that changes nothing

    async def poll(self) -> None:
        offset = None
        while True:
            if updates := await self.bot.get_updates(offset, timeout=10):
                offset = updates[-1].update_id + 1
                await asyncio.gather(*map(self.take, updates))

    async def take(self, update: Update) -> None:
        chat, query = update.effective_chat.id, update.callback_query
        async with self.slots:
            if query is None:
                sent = await self.bot.send_message(chat, "board", reply_markup=self.board_keys)
                self.boards[chat] = sent.message_id
            elif query.message.message_id:
                await self.open_panel(chat, query)
            else:
                await self.move(chat, query)

    async def open_panel(self, chat: int, query: CallbackQuery) -> None:
        only_for = {"receiver_user_id": query.from_user.id, "callback_query_id": query.id}
        sent = await self.bot.send_message(
            chat,
            self.panel_text,
            reply_markup=self.panel_keys,
            api_kwargs={"ephemeral_message_parameters": only_for},
        )
        self.panels[chat][query.from_user.id] = sent.api_kwargs["ephemeral_message_id"]
        await query.answer()

    async def move(self, chat: int, query: CallbackQuery) -> None:
        presser = query.from_user.id
        await self.edit_panel(chat, presser)
        await query.answer("You threw the 10♥")
        others = [user for user in self.panels[chat] if user != presser]
        for user in others[: next(self.other_panels)]:
            await self.edit_panel(chat, user)
        for _ in range(next(self.board_edits)):
            text = f"{self.board_text}{next(self.edits)}"
            await self.bot.edit_message_text(
                text, chat, self.boards[chat], parse_mode="HTML", reply_markup=self.board_keys
            )

    async def edit_panel(self, chat: int, user: int) -> None:
        """The library has no wrapper for this call."""
        parameters = {
            "chat_id": chat,
            "receiver_user_id": user,
            "ephemeral_message_id": self.panels[chat][user],
            "text": f"{self.panel_text}{next(self.edits)}",
            "parse_mode": "HTML",
            "reply_markup": self.panel_keys,
        }
        await self.bot.do_api_request("editEphemeralMessageText", parameters)


async def main() -> None:
    async with Bot(os.environ["TELEGRAM_TOKEN"], f"{os.environ['TELEGRAM_API_URL']}/bot") as bot:
        await Bare(bot, Shape.from_command_line()).poll()


if __name__ == "__main__":
    asyncio.run(main())
