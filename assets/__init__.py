"""Cards, font and fitted tables, read through importlib.resources."""
