"""Everything around the engine: Discord, the terminal, storage and pictures."""
