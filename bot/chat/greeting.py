"""The plain words with which start-up ends."""

from collections.abc import Sequence

from bot.chat.escaping import printable

_NAMED_SERVERS = 5


def greeting(name: str, servers: Sequence[str], invitation: str) -> list[str]:
    """Say who is online and where, and what to do next."""
    what_to_type = "type /holdem play in a channel, or /holdem-admin check to test the bot."
    if not servers:
        return [
            f"{printable(name)} is online, but in no server yet.",
            f"Open this link to add it to yours: {invitation}",
            f"Then {what_to_type}",
        ]
    count = f"{len(servers):,} server{'s' * (len(servers) > 1)}"
    named = ", ".join(map(printable, servers[:_NAMED_SERVERS]))
    others = " and others" * (len(servers) > _NAMED_SERVERS)
    return [
        f"{printable(name)} is online in {count}: {named}{others}.",
        f"In Discord, {what_to_type}",
    ]
