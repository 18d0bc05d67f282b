"""What is stored: chats, tables, seats, drafts and standings."""
