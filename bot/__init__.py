"""The bot: tables, storage, screens, delivery and the chat platforms."""
