"""The cards and the font, read through importlib.resources, and the programs that make assets."""
