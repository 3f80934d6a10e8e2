"""All of Discord: the client, commands, buttons, messages and their delivery."""
