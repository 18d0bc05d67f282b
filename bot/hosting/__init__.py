"""Running the bot: settings, serving, logs, monitoring and the doctor."""
