"""The connections to Discord, and whose certificates they trust."""

import ssl
import sys

import aiohttp
import truststore

# python.org's macOS builds come with no root certificates, so the system is asked instead. On Linux
# the roots are OpenSSL's either way, and truststore would read them again for every connection,
# which holds up the event loop for 30 ms.
_ASKS_THE_SYSTEM = sys.platform != "linux"


def open_session() -> aiohttp.ClientSession:
    """Its connector is for discord.py too, whose own would trust only what Python comes with."""
    tls = (
        truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        if _ASKS_THE_SYSTEM
        else ssl.create_default_context()
    )
    connector = aiohttp.TCPConnector(limit=0, ssl=tls)
    return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
