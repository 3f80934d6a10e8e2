"""Getting messages to Discord, within its limits and through its failures."""
