"""Setting whole sentences and phrases beside each other. Those that are empty are left out."""


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def paragraph(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def small(text: str | None) -> str | None:
    """Discord's small print."""
    return f"-# {text}" if text else None
