"""The house rules, the options that set them, and the blinds."""
