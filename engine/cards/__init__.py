"""Cards, the sealed deck, and which hand beats which."""
