"""The slash commands as Discord is told of them. Each hands straight to a handler."""
