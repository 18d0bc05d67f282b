discord-done = 👌 Done.
discord-in-dm = 📬 Your panel is in our direct messages.
discord-no-dm = I could not send you a direct message, so your panel is here.
discord-permission = I cannot keep a table here. Ask an admin to allow me: { $names }
discord-private-thread = I am not in this private thread. Mention @{ $name } here to bring me in, then /play again.
discord-no-bot = This server has my commands, but not me. Ask an admin to add me with this button, then /play again.
discord-add-bot = Add Majlis
discord-other-chat = I cannot deal in this chat. Use /play in a server that I am in, or message me directly.
