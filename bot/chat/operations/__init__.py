"""What keeps the bot up, and its operator informed. All of it is in English, as the log is."""
