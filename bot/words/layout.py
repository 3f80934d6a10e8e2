"""Setting whole sentences and phrases beside each other. Those that are empty are left out."""

_LONG = 300  # characters


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def paragraph(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))


def small(text: str | None) -> str | None:
    """Discord's small print."""
    return f"-# {text}" if text else None


def small_if_long(text: str) -> str:
    """Ten long names in the usual size take half of a phone's screen."""
    return lines(*map(small, text.splitlines())) if len(text) > _LONG else text
