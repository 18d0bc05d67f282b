"""What the sections share: a bot in its own process, stored tables, and people who press."""
