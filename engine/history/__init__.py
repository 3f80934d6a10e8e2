"""Hand histories, in and out. See docs/histories.md."""
